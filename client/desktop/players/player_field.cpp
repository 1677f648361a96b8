#include "client/desktop/players/player_field.hpp"

#include <QBoxLayout>

#include "client/desktop/account/sign_in_dialog.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/players/who_dialog.hpp"
#include "client/desktop/texts.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {

PlayerField::PlayerField(Profile& profile, const Session& session)
    : profile_(profile),
      session_(session),
      faces_(new QStackedLayout),
      name_(new QLineEdit(profile.player_name())),
      playing_as_(new NameLabel("strong", "playing_as")),
      problem_(make_problem_label(name_, "name_problem")),
      who_(make_button(t("Who is playing?"), "who", [this] { ask_who(); }, "quiet")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(faces_);
    layout->addWidget(problem_);
    faces_->addWidget(build_question());
    faces_->addWidget(build_statement());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusProxy(name_);
    connect(name_, &QLineEdit::editingFinished, this, &PlayerField::changed);
    connect(name_, &QLineEdit::returnPressed, this, &PlayerField::name_entered);
    connect(&session, &Session::standing_changed, this, &PlayerField::show_name);
}

void PlayerField::set_server(std::optional<ServerAddress> server) {
    server_ = std::move(server);
    if (server_ && profile_.name_origin() == NameOrigin::flag && !account())
        profile_.roster(*server_).add(profile_.player_name());
    refresh();
}

QString PlayerField::name() {
    const auto signed_in = account();
    return signed_in ? signed_in->name : profile_.player_name();
}

bool PlayerField::apply() {
    if (account()) {
        show_unless_empty(problem_, {});
        return true;
    }
    const auto parsed = proto::parse_name((asks_for_a_name() ? name_->text() : profile_.player_name()).toStdString());
    if (!parsed) {
        show_unless_empty(problem_, asks_for_a_name() ? WhoDialog::name_rule()
                                                      : t("This name can no longer be used. Choose “Not you?” and then "
                                                          "“Change my name”: your seats and games are kept."));
        return false;
    }
    show_unless_empty(problem_, {});
    if (!asks_for_a_name()) {
        profile_.roster(server_.value()).add(profile_.player_name());  // An older version did not list it.
        return true;
    }
    const QString name = QString::fromStdString(*parsed);
    if (const auto known = server_ ? profile_.roster(*server_).namesake(name) : std::nullopt) {
        if (findChild<QDialog*>() != nullptr) return false;  // The question takes the focus, which leads here again.
        WhoDialog::ask_whether_known(this, *known, [this, known] {
            profile_.set_player_name(*known);
            show_choice();
            emit changed();
        });
        return false;
    }
    if (name != profile_.player_name()) profile_.set_player_name(name, NameOrigin::typing);
    return true;
}

bool PlayerField::is_in_doubt() {
    return profile_.name_origin() != NameOrigin::flag && count_known() > 1;
}

void PlayerField::ask_who(const std::function<void()>& on_answer) {
    await_choice(new WhoDialog(profile_, server_.value(), session_, this), on_answer);
}

void PlayerField::sign_in(const std::function<void()>& on_success) {
    if (server_) await_choice(new SignInDialog(profile_, *server_, session_, this), on_success);
}

void PlayerField::await_choice(QDialog* dialog, const std::function<void()>& on_choice) {
    connect(dialog, &QDialog::accepted, this, [this, on_choice] {
        show_choice();
        emit changed();
        if (on_choice) on_choice();
    });
    dialog->open();
}

void PlayerField::show_name() {
    // Only the server knows of a moderator's renaming, or that an account still waits for approval.
    const Standing& standing = session_.standing();
    const bool is_told = server_ && standing.has_accounts() && session_.plays_as(*server_, profile_.player_name());
    playing_as_->show_sentence(
        t("Playing as {name}", {{"name", NameLabel::blank(0)}}),
        {is_told ? Nameplate{standing.name, standing.is_member()} : Nameplate{name(), account().has_value()}});
}

void PlayerField::refresh() {
    // A name that is half typed must not vanish because the server's field has changed.
    const bool is_being_typed = asks_for_a_name() && name_->text().trimmed() != profile_.player_name();
    const bool is_stated = account() || (is_known() && !is_being_typed);
    show_name();
    who_->setVisible(knows_anybody());
    faces_->setCurrentIndex(is_stated ? 1 : 0);
}

void PlayerField::show_choice() {
    name_->setText(profile_.player_name());
    refresh();
}

std::optional<KnownAccount> PlayerField::account() {
    return server_ ? profile_.account(*server_) : std::nullopt;
}

std::size_t PlayerField::count_known() {
    return server_ ? profile_.roster(*server_).names().size() + profile_.keyring(*server_).accounts().size() : 0;
}

bool PlayerField::is_known() {
    return server_ && profile_.name_origin() != NameOrigin::typing &&
           profile_.roster(*server_).knows(profile_.player_name());
}

QWidget* PlayerField::build_question() {
    name_->setObjectName("name");
    name_->setAccessibleName(t("Your name"));
    name_->setPlaceholderText(t("What others will see"));
    auto* question = new QWidget;
    auto* row = new QHBoxLayout;
    row->addWidget(name_, 1);
    row->addWidget(who_);
    auto* layout = new QVBoxLayout(question);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(make_label(t("Your name"), "muted"));
    layout->addLayout(row);
    return question;
}

QWidget* PlayerField::build_statement() {
    auto* statement = new QFrame;
    set_role(statement, "card");
    auto* layout = new QHBoxLayout(statement);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addWidget(playing_as_, 1);
    layout->addWidget(make_button(t("Not you?"), "not_you", [this] { ask_who(); }));
    return statement;
}

}  // namespace gomoku::desktop
