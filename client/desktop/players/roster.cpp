#include "client/desktop/players/roster.hpp"

#include <algorithm>

#include "client/desktop/settings_file.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

constexpr qsizetype max_tokens = 8;

std::u32string letters_of(const QString& name) {
    std::u32string letters = name.normalized(QString::NormalizationForm_KC).toCaseFolded().toStdU32String();
    std::erase_if(letters, proto::is_blank);
    return letters;
}

}  // namespace

QString remembered_name(const QSettings& settings) {
    const QString login = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
    return settings.value("name", QString::fromStdString(proto::parse_name(login.toStdString()).value_or("Player")))
        .toString();
}

Roster::Roster(QSettings& settings, const ServerAddress& server) : settings_(settings), server_(server.to_string()) {
    settings_.sync();  // Another window may have written since.
}

QStringList Roster::names() const {
    QStringList known = listed();
    const QString last = remembered_name(settings_);
    if (!known.contains(last) && !tokens(last).empty()) known << last;
    return known;
}

bool Roster::knows(const QString& name) const {
    return names().contains(name) || !tokens(name).empty();
}

bool Roster::may_lack_names() const {
    QStringList keys = settings_.allKeys();
    for (const QString& name : names()) keys.removeAll(token_key(name));
    return std::ranges::any_of(keys, [](const QString& key) { return key.startsWith("tokens/"); });
}

std::optional<QString> Roster::namesake(const QString& name) const {
    if (knows(name)) return name;
    const QStringList known = names();
    const auto found = std::ranges::find(known, letters_of(name), letters_of);
    return found == known.end() ? std::nullopt : std::optional(*found);
}

void Roster::add(const QString& name) {
    if (!listed().contains(name)) save(names() << name);
}

void Roster::rename(const QString& from, const QString& to) {
    QStringList known = names();
    std::ranges::replace(known, from, to);
    const QStringList kept = tokens(from);
    settings_.remove(token_key(from));
    if (!kept.empty()) settings_.setValue(token_key(to), kept);
    if (remembered_name(settings_) == from) settings_.setValue("name", to);
    save(known << to);
}

void Roster::forget(const QString& name) {
    QStringList known = names();
    known.removeAll(name);
    settings_.remove(token_key(name));
    if (remembered_name(settings_) == name) settings_.setValue("name", "");
    save(known);
}

QStringList Roster::tokens(const QString& name) const {
    return settings_.value(token_key(name)).toStringList();
}

void Roster::keep_token(const QString& name, const QString& token) {
    if (!knows(name)) return;
    QStringList kept = tokens(name);
    kept.removeAll(token);
    kept.prepend(token);
    settings_.setValue(token_key(name), kept.mid(0, max_tokens));
    save_secrets(settings_);
}

void Roster::hand_over(const QString& name, const QString& token) {
    QStringList known = names();
    QStringList kept = tokens(name);
    kept.removeAll(token);
    if (kept.empty()) {
        known.removeAll(name);
        settings_.remove(token_key(name));
    } else {
        settings_.setValue(token_key(name), kept);
    }
    save(known);
}

QStringList Roster::listed() const {
    return settings_.value(key_for("players", server_)).toStringList();
}

QString Roster::token_key(const QString& name) const {
    return key_for("tokens", server_ + '\n' + name);
}

void Roster::save(const QStringList& names) {
    QStringList distinct = names;
    distinct.removeDuplicates();
    settings_.setValue(key_for("players", server_), distinct);
    save_secrets(settings_);
}

}  // namespace gomoku::desktop
