#include "client/desktop/texts.hpp"

#include <QDir>
#include <QFile>
#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

#include "common/record/phrase.hpp"

namespace gomoku::desktop {
namespace {

/// Translations by their English. Empty while the language is English.
QHash<QString, QString>& catalogue() {
    static QHash<QString, QString> texts;
    return texts;
}

void read_catalogue(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return;
    const QJsonObject sections = QJsonDocument::fromJson(file.readAll()).object();
    for (const auto& section : sections) {
        const QJsonObject texts = section.toObject();
        for (const QString& english : texts.keys()) catalogue().insert(english, texts[english].toString());
    }
}

/// The mnemonic follows in brackets, as is usual where the language lacks its letter.
QString look_up_label(const QString& label) {
    const QString ellipsis = label.contains(u'…') ? "…" : "";
    const auto found = catalogue().constFind(QString(label).remove('&').remove(u'…'));
    if (found == catalogue().cend()) return label.section('|', 0, 0);
    return *found + "(&" + label.at(label.indexOf('&') + 1).toUpper() + ')' + ellipsis;
}

std::string look_up(std::string_view english) {
    const QString key = QString::fromUtf8(english);
    return (key.contains('&') ? look_up_label(key) : catalogue().value(key, key.section('|', 0, 0))).toStdString();
}

}  // namespace

void use_catalogue(const QString& language) {
    catalogue().clear();
    for (const QFileInfo& part : QDir(":/texts").entryInfoList({language + ".*"})) read_catalogue(part.filePath());
}

QString t(const char* english, std::initializer_list<Filling> fillings) {
    return QString::fromStdString(record::fill_blanks(look_up(english), [fillings](std::string_view blank) {
        const auto* filling = std::ranges::find(fillings, blank, &Filling::name);
        return filling == fillings.end() ? std::string() : filling->text.toStdString();
    }));
}

QString translated(const record::Phrase& phrase) {
    return QString::fromStdString(phrase.translated(look_up));
}

QString translated_message(const QString& message) {
    return catalogue().isEmpty() ? message : catalogue().value(message);
}

}  // namespace gomoku::desktop
