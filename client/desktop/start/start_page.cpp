#include "client/desktop/start/start_page.hpp"

#include <QHBoxLayout>

#include "client/desktop/account/account_panel.hpp"
#include "client/desktop/account/register_dialog.hpp"
#include "client/desktop/invite/device_dialogs.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/password_dialog.hpp"
#include "client/desktop/players/player_field.hpp"
#include "client/desktop/start/new_game_dialog.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "proto/codes.hpp"

namespace gomoku::desktop {
namespace {

QLineEdit* make_field(const char* name, const QString& text, const QString& placeholder) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

}  // namespace

StartPage::StartPage(RemoteLink& link, Profile& profile)
    : link_(link),
      profile_(profile),
      player_(new PlayerField(profile, link.session())),
      account_(new AccountPanel(link.session(), profile, this)),
      server_(make_field("server", profile.server(), t("host:port, or an invite link"))),
      access_(make_field("access", {}, t("Access code"))),
      code_(make_field("code", {}, t("Code or link"))),
      connection_(make_label({}, "muted", "connection")),
      problem_(make_problem_label(code_, "problem")) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(32, 28, 28, 28);
    layout->setSpacing(32);
    layout->addWidget(build_form());
    layout->addWidget(build_lists(), 1);
    read_server();

    connect(player_, &PlayerField::changed, this, &StartPage::change_player);
    connect(player_, &PlayerField::name_entered, this, [this] {
        if (invite_) join_by_code(invite_->as);
    });
    connect(&link, &Link::room_changed, this, [this] {
        if (link_.room()) invite_.reset();
    });
    connect(server_, &QLineEdit::editingFinished, this, &StartPage::apply_fields);
    connect(access_, &QLineEdit::editingFinished, this, &StartPage::apply_fields);
    connect(server_, &QLineEdit::returnPressed, this, &StartPage::open_server_field);
    connect(server_, &QLineEdit::textEdited, this, [this] {
        is_server_wrong_ = false;
        show_connection();
    });
    connect(code_, &QLineEdit::returnPressed, this, [this] { join_by_code(std::nullopt); });
    connect(&link.session(), &Session::settled, player_, &PlayerField::show_choice);
    connect(&link.session(), &Session::signed_out, this, [this] {
        player_->show_choice();
        change_player();
    });
    connect(account_, &AccountPanel::sign_in_requested, this, &StartPage::sign_in);
    connect(account_, &AccountPanel::registration_requested, this, &StartPage::create_account);
    connect(&link, &Link::connection_changed, this, &StartPage::show_connection);
    connect(&link.quick_match(), &QuickMatch::changed, this, &StartPage::show_connection);
    connect(&link, &RemoteLink::entry_failed, this,
            [this] { show_unless_empty(problem_, t("That needs a connection to the server.")); });
    connect(&link, &RemoteLink::restored, problem_, &QWidget::hide);
    connect(&link, &RemoteLink::entry_refused, this, &StartPage::on_entry_refused);
}

std::optional<Destination> StartPage::read_server() {
    auto destination = parse_destination(server_->text());
    is_server_wrong_ = !destination;
    const auto server = destination ? std::optional(destination->server) : std::nullopt;
    player_->set_server(server);
    account_->set_server(server);
    setFocusProxy(player_->asks_for_a_name() ? static_cast<QWidget*>(player_) : code_);
    show_connection();
    return destination;
}

void StartPage::change_player() {
    if (player_->name().isEmpty()) {  // Forgotten.
        link_.hang_up();
        player_->setFocus();
    }
    apply_fields();
}

bool StartPage::apply_fields() {
    if (link_.room()) return true;  // A field that loses the focus to the room page must not change who sits there.
    const auto destination = read_server();
    if (!player_->apply() || !destination) return false;
    if (!access_->text().isEmpty()) profile_.set_access_code(destination->server, access_->text().trimmed());
    access_->clear();
    if (destination->access_code) profile_.set_access_code(destination->server, *destination->access_code);
    if (destination->room) code_->setText(*destination->room);
    if (destination->room || destination->game || destination->tournament || destination->access_code ||
        destination->device_code)
        server_->setText(destination->server.to_string());
    problem_->hide();
    profile_.set_server(server_->text().trimmed());
    link_.connect_to(destination->server, profile_.player_name());
    if (destination->device_code) take_device_code(*destination->device_code);
    if (destination->game) emit game_link_entered(*destination->game);
    if (destination->tournament) open_tournament(*destination->tournament);
    return !destination->game && !destination->tournament;
}

void StartPage::open_tournament(const QString& id) {
    invite_.reset();
    code_->clear();
    link_.tournament().open(id.toStdString());
}

void StartPage::enter(const proto::Request& create_or_join) {
    if (apply_fields()) link_.enter(create_or_join);
}

void StartPage::enter_at_launch(const proto::Request& create_or_join) {
    if (player_->is_in_doubt()) {
        player_->ask_who([this, create_or_join] { enter(create_or_join); });
    } else {
        enter(create_or_join);
    }
}

void StartPage::follow_invite(const proto::request::Join& join) {
    code_->setText(QString::fromStdString(join.room));
    invite_ = Invitation{join.as};
    if (player_->knows_anybody()) player_->ask_who([this, join] { enter(join); });
}

void StartPage::follow_tournament_link(const Destination& link, bool is_player_clear) {
    const QString query = link.access_code ? "?access=" + QUrl::toPercentEncoding(*link.access_code, {}, ".") : "";
    code_->setText(link.server.invite_link({}) + "t/" + link.tournament.value() + query);
    invite_ = Invitation{};
    const auto follow = [this] {
        if (invite_) join_by_code(std::nullopt);
    };
    if (is_player_clear) {
        follow();
    } else if (player_->knows_anybody()) {
        player_->ask_who(follow);
    }
}

void StartPage::take_device_code(const QString& code) {
    if (link_.session().server()) (new TakeCodeDialog(link_, code, this))->open();
}

QString StartPage::player_name() const {
    return player_->name();
}

void StartPage::sign_in() {
    read_server();
    player_->sign_in([this] {
        setFocus();
        if (invite_) join_by_code(invite_->as);
    });
}

void StartPage::create_account() {
    // Not this page's, whose dialogs close when a quick match comes.
    if (apply_fields()) (new RegisterDialog(link_.session(), window()))->open();
}

void StartPage::show_connection() {
    access_->setVisible(link_.session().needs_access_code());
    if (link_.session().needs_access_code() && isVisible()) access_->setFocus();

    const QString trouble = is_server_wrong_ ? t("Enter a server such as 192.168.1.20:8080, or paste an invite link.")
                                             : Wording::trouble(link_);
    if (!trouble.isEmpty()) {
        connection_->setText(trouble);
        set_role(connection_, "bad");
    } else if (link_.is_online() && link_.quick_match().is_on()) {
        connection_->setText(t("Looking for an opponent who wants the same game…"));
        set_role(connection_, "notice");
    } else if (link_.is_online()) {
        connection_->setText(link_.is_entering() ? t("Entering the room…") : t("Connected"));
        set_role(connection_, "good");
    } else {
        connection_->setText(link_.session().server() ? t("Connecting…") : QString());
        set_role(connection_, "muted");
    }
}

/// Enter on a pasted invite goes straight into its room.
void StartPage::open_server_field() {
    const auto destination = parse_destination(server_->text());
    if (!destination || !destination->room || !apply_fields()) return;
    join_by_code(destination->watch ? std::optional(proto::Role::spectator) : std::nullopt);
}

void StartPage::create_room() {
    if (!apply_fields()) return;
    auto* dialog = new NewGameDialog(NewGameDialog::Kind::room, this);
    dialog->offer_rating(link_.session().standing());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { enter(dialog->choice()); });
    dialog->open();
}

void StartPage::join_by_code(std::optional<proto::Role> as) {
    // An invite is as likely to be pasted here as in the server's field.
    const auto pasted = parse_destination(code_->text());
    const bool is_device_link = pasted && pasted->device_code;
    if (is_device_link || (pasted && (pasted->room || pasted->game || pasted->tournament)))
        server_->setText(code_->text());
    if (pasted && pasted->watch) as = proto::Role::spectator;
    if (!apply_fields() || is_device_link) return;

    if (const auto code = proto::parse_room_code(code_->text().toStdString())) {
        link_.enter(proto::request::Join{*code, as});
    } else {
        show_unless_empty(problem_, t("A room code has six letters and digits, such as K7PX2M."));
        code_->setFocus();
    }
}

void StartPage::start_local_game() {
    auto* dialog = new NewGameDialog(NewGameDialog::Kind::shared_board, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { emit local_game_requested(dialog->choice()); });
    dialog->open();
}

void StartPage::play_the_computer() {
    const bool has_server = apply_fields() && !link_.session().trouble() && !link_.session().standing().is_shut_out();
    auto* dialog = new NewGameDialog(NewGameDialog::Kind::computer, this);
    dialog->resume(profile_.computer_game(), has_server);
    connect(dialog, &QDialog::accepted, this, [this, dialog, has_server] {
        // Playing offline for want of a server is no choice to remember.
        const bool prefers_offline = has_server ? dialog->is_offline() : profile_.computer_game().offline;
        profile_.set_computer_game({dialog->choice(), prefers_offline});
        if (dialog->is_offline()) {
            emit local_game_requested(dialog->choice());
        } else {
            enter(dialog->choice());
        }
    });
    dialog->open();
}

void StartPage::on_entry_refused(const proto::Request& create_or_join, const proto::Error& error) {
    if (error.code == proto::ErrorCode::no_such_player) return;  // The challenge's dialog comes back, and says so.
    const auto* join = std::get_if<proto::request::Join>(&create_or_join);
    if (join == nullptr || error.code != proto::ErrorCode::bad_password) {
        show_unless_empty(problem_, Wording::error(error));
        if (link_.room() || !isVisible()) emit refused_out_of_view(problem_->text());
        return;
    }
    auto* dialog = new PasswordDialog(QString::fromStdString(join->room), join->password.has_value(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, refused = *join] {
        enter(proto::request::Join{refused.room, refused.as, dialog->password()});
    });
    dialog->open();
}

}  // namespace gomoku::desktop
