#include "client/desktop/players/who_dialog.hpp"

#include <QLineEdit>
#include <QTimer>

#include "client/desktop/account/sign_in_dialog.hpp"
#include "client/desktop/look/name_label.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {

WhoDialog::WhoDialog(Profile& profile, ServerAddress server, const Session& session, QWidget* parent)
    : QDialog(parent), profile_(profile), server_(std::move(server)) {
    auto* players = new QVBoxLayout(new QWidget);
    players->setContentsMargins(0, 0, 0, 0);
    QPushButton* current = list_players(players);
    QScrollArea* scroll = make_scrollable(players->parentWidget());
    constexpr int tallest_list = 270;
    scroll->setFixedHeight(std::min(players->parentWidget()->sizeHint().height(), tallest_list));

    QVBoxLayout* layout = set_up_dialog(this, t("Who is playing?"), 380);
    layout->addWidget(make_label(windowTitle(), "headline"));
    layout->addWidget(scroll);
    QPushButton* someone_else = make_button(t("Someone else"), "someone_else", [this] { add_player(); });
    layout->addWidget(someone_else);
    if (profile.keyring(server_).is_offered())
        layout->addWidget(make_button(t("Sign in"), "sign_in", [this, &session] { sign_in(session); }));
    if (profile.roster(server_).may_lack_names()) {
        layout->addWidget(make_label(t("Played here before? Choose Someone else, and type your name exactly as then."),
                                     "muted", "unlisted_hint"));
    }
    layout->addSpacing(8);
    layout->addLayout(build_footer(current != nullptr && !profile.account(server_)));

    (current != nullptr ? current : someone_else)->setFocus();
    if (current == nullptr) return;
    set_role(current, "primary");
    QTimer::singleShot(0, current, [scroll, current] { scroll->ensureWidgetVisible(current); });  // Once laid out.
}

QPushButton* WhoDialog::list_players(QLayout* list) {
    const auto add = [list](QString name, const char* object_name, std::function<void()> choose_it) {
        QPushButton* button = make_button(name.replace('&', "&&"), object_name, std::move(choose_it));
        list->addWidget(button);
        return button;
    };
    const auto chosen_account = profile_.account(server_);
    const auto accounts = profile_.keyring(server_).accounts();
    QPushButton* current = nullptr;
    for (const KnownAccount& account : accounts) {
        QPushButton* button =
            add(t("{name} (signed in)", {{"name", account.name}}), "known_account", [this, id = account.id] {
                profile_.choose_account(server_, id);
                accept();
            });
        button->setIcon(QPixmap::fromImage(account_badge(button->iconSize().height(), devicePixelRatioF())));
        if (chosen_account && chosen_account->id == account.id) current = button;
    }
    for (const QString& name : profile_.roster(server_).names()) {
        const QString label = accounts.empty() ? name : t("{name} (guest)", {{"name", name}});
        QPushButton* button = add(label, "known_player", [this, name] { play_as(name); });
        if (!chosen_account && name == profile_.player_name()) current = button;
    }
    return current;
}

QLayout* WhoDialog::build_footer(bool is_guest_playing) {
    auto* footer = new QHBoxLayout;
    if (is_guest_playing) {
        footer->addWidget(make_button(t("Change my name"), "rename", [this] { rename(); }, "quiet"));
        footer->addWidget(make_button(t("Forget"), "forget", [this] { forget(); }, "quiet"));
    }
    footer->addStretch();
    footer->addWidget(make_button(t("Cancel"), "cancel", [this] { reject(); }));
    return footer;
}

void WhoDialog::ask_whether_known(QWidget* parent, const QString& name, std::function<void()> on_yes) {
    ask_to_confirm(parent,
                   t("{name} has played here before. Is that you? If not, choose another name.", {{"name", name}}),
                   t("Yes, that is me"), std::move(on_yes));
}

void WhoDialog::ask_for_name(const QString& title, const QString& advice, const NameTaker& take) {
    auto* dialog = new QDialog(this);
    auto* field = new QLineEdit;
    field->setObjectName("new_name");
    field->setAccessibleName(t("Your name"));
    field->setPlaceholderText(t("Your name"));
    QLabel* problem = make_problem_label(field, "new_name_problem");

    QVBoxLayout* layout = set_up_dialog(dialog, title, 380);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(make_label(advice));
    layout->addWidget(field);
    layout->addWidget(problem);
    layout->addLayout(make_dialog_buttons(dialog, t("Continue"), [dialog, field, problem, take] {
        const auto name = proto::parse_name(field->text().toStdString());
        show_unless_empty(problem, name ? take(QString::fromStdString(*name), dialog) : name_rule());
    }));
    connect(this, &QDialog::accepted, dialog, &QDialog::accept);
    field->setFocus();
    dialog->open();
}

void WhoDialog::add_player() {
    const auto take = [this](const QString& name, QWidget* dialog) {
        if (const auto known = profile_.roster(server_).namesake(name)) {
            ask_whether_known(dialog, *known, [this, known] { play_as(*known); });
        } else {
            play_as(name);
        }
        return QString();
    };
    ask_for_name(t("Someone else"), t("A new player has seats and games of their own."), take);
}

void WhoDialog::sign_in(const Session& session) {
    auto* dialog = new SignInDialog(profile_, server_, session, this);
    connect(dialog, &QDialog::accepted, this, &QDialog::accept);
    dialog->open();
}

void WhoDialog::rename() {
    const auto take = [this](const QString& name, QWidget* /*dialog*/) {
        Roster roster = profile_.roster(server_);
        const auto known = roster.namesake(name);
        if (known && known != profile_.player_name()) return t("{name} is another player here.", {{"name", *known}});
        roster.rename(profile_.player_name(), name);
        play_as(name);
        return QString();
    };
    ask_for_name(t("Change my name"),
                 t("The seats and games of {name} stay yours.", {{"name", profile_.player_name()}}), take);
}

void WhoDialog::forget() {
    const QString question =
        t("Forget {name}? This computer then has no way back to that player's seats and private games.",
          {{"name", profile_.player_name()}});
    ask_to_confirm(this, question, t("Forget"), [this] {
        profile_.roster(server_).forget(profile_.player_name());
        profile_.set_player_name({});
        accept();
    });
}

void WhoDialog::play_as(const QString& name) {
    profile_.roster(server_).add(name);
    profile_.set_player_name(name);
    profile_.choose_account(server_, {});
    accept();
}

}  // namespace gomoku::desktop
