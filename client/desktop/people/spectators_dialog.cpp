#include "client/desktop/people/spectators_dialog.hpp"

#include <span>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/people/person_menu.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

/// What a server sends at most. Each row costs a widget, so a reply must not decide their number.
constexpr std::size_t max_spectator_rows = 200;

constexpr auto rest_between_lists = std::chrono::seconds(2);

}  // namespace

SpectatorsDialog::SpectatorsDialog(RemoteLink& link, QWidget* parent)
    : QDialog(parent),
      link_(link),
      rows_(new QVBoxLayout(new QWidget)),
      status_(make_label(t("Loading…"), "muted", "spectators_status")) {
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setAlignment(Qt::AlignTop);
    QScrollArea* scroll = make_scrollable(rows_->parentWidget());
    scroll->setFixedHeight(200);

    QVBoxLayout* layout = set_up_dialog(this, t("Spectators"), 340);
    layout->addWidget(make_label(windowTitle(), "headline"));
    layout->addWidget(status_);
    layout->addWidget(scroll);
    layout->addWidget(make_button(t("Close"), "cancel", [this] { reject(); }), 0, Qt::AlignRight);

    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &SpectatorsDialog::ask);
    connect(&link, &Link::room_changed, this, &SpectatorsDialog::ask);
    connect(&link, &RemoteLink::restored, this, [this] {
        asked_at_.reset();
        ask();
    });
    connect(&link.session(), &Session::received, this, [this](const proto::Message& message) {
        if (const auto* list = std::get_if<proto::SpectatorList>(&message)) show_list(*list);
    });
    ask();
}

void SpectatorsDialog::ask() {
    const auto& room = link_.room();
    if (!room || rest_.isActive() || asked_at_ == room->state.spectators) return;
    if (!link_.is_online()) {
        show_unless_empty(status_, Wording::trouble(link_));
        return;
    }
    asked_at_ = room->state.spectators;
    rest_.start(rest_between_lists);
    link_.session().ask(proto::request::ListSpectators{}, [status = QPointer(status_)](const auto& error) {
        if (status && error) show_unless_empty(status, Wording::error(*error));
    });
}

void SpectatorsDialog::show_list(const proto::SpectatorList& list) {
    clear_layout(rows_);
    const auto shown = std::span(list.players).first(std::min(list.players.size(), max_spectator_rows));
    for (const proto::Person& person : shown) {
        auto* row = new NameLabel("", "spectator");
        row->show_name(plate_of(person));
        if (has_menu(person, link_.player_id()))
            row->set_action([this, row, person] { open_person_menu(link_, person, row->below(), this); });
        rows_->addWidget(row);
    }
    QString status;
    if (list.total == 0) status = t("Nobody is watching.");
    if (list.total > std::ssize(shown)) status = t("Watching: {count}", {{"count", list.total}});
    show_unless_empty(status_, status);
}

}  // namespace gomoku::desktop
