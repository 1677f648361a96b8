#include "client/desktop/link/local_link.hpp"

#include <QRandomGenerator>

#include "client/desktop/wall_time.hpp"
#include "common/computer/computer.hpp"

namespace gomoku::desktop {
namespace {

constexpr Seat computer_seat = Seat::second;

Instant now() {
    return std::chrono::steady_clock::now();
}

}  // namespace

LocalLink::LocalLink(const Pace& pace) : thinker_(pace) {
    deadline_.setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        match_.expire(now());
        show();
    });
    connect(&thinker_, &Thinker::decided, this, [this](const Deed& deed) { act(computer_seat, to_action(deed)); });
}

void LocalLink::start(const proto::request::Create& create, const QString& name) {
    thinker_.stop();
    settings_ = create.settings;
    level_ = create.computer;
    for (const Seat seat : both_seats) seats_[seat] = proto::Occupant{.online = true};
    if (level_) {
        seats_[other(computer_seat)]->name = name.toStdString();
        seats_[computer_seat] = {
            .name = "Computer", .kind = proto::PlayerKind::computer, .online = true, .level = level_};
    } else {
        settings_.undo = true;  // Two at one board need no rule to agree on that.
    }
    match_ =
        Match(rules_of(settings_), opener_for(create.color, [] { return QRandomGenerator::global()->generate(); }));
    match_.start(now());
    began_ = wall_time_now();
    show();
}

void LocalLink::send(const proto::Request& request) {
    const auto* play = std::get_if<proto::request::Play>(&request);
    if (play == nullptr) return;  // The other requests concern a server's rooms.

    act(my_seat(), play->action);
    if (const auto offer = match_.offer())
        act(other(offer->by), action::Answer{offer->id, !level_ || computer::accepts(offer->kind)});
}

void LocalLink::leave() {
    deadline_.stop();
    thinker_.stop();
    set_room(std::nullopt);
}

proto::ArchivedGame LocalLink::game() const {
    proto::ArchivedGame game = Link::game();
    game.began = began_;
    game.opening = proto::credit_turns(match_.rules(), match_.game().opening().deeds());
    game.move_times = match_.move_times();
    game.timing = match_.timing();
    return game;
}

Seat LocalLink::my_seat() const {
    return level_ ? other(computer_seat) : seat_of(match_.game().to_act(), match_.black());
}

void LocalLink::act(Seat seat, const Action& action) {
    match_.expire(now());
    const auto* offer = std::get_if<action::MakeOffer>(&action);
    const bool is_free_undo = !level_ && offer != nullptr && offer->kind == OfferKind::undo;
    const Outcome outcome = is_free_undo ? match_.take_back(now()) : match_.apply(seat, action, now());
    if (outcome == Outcome(Change::offer)) return;  // It is answered at once, and so never shown.
    if (outcome == Outcome(Change::start)) began_ = wall_time_now();
    show();
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) {
        if (!level_ || seat != computer_seat) emit refused(proto::to_error(*refusal, action));
    } else if (level_) {
        emit happened(proto::event_of(std::get<Change>(outcome)), seat);
    }
}

void LocalLink::show() {
    plan_ahead();
    proto::Snapshot snapshot{.you = my_seat()};
    snapshot.state.settings = settings_;
    snapshot.state.seats = seats_;
    describe_match(match_, now(), snapshot.state);
    proto::Permissions& may = snapshot.state.may.value()[my_seat()];
    may.set(proto::Permission::abort, false);  // No game counts here.
    if (!level_) {
        const bool has_begun = !match_.game().moves().empty();
        may.set(proto::Permission::undo, has_begun && !match_.is_paused());  // See act().
        may.set(proto::Permission::rematch, has_begun || match_.game().result());
    }
    set_room(std::move(snapshot));
}

/// Sets up what happens without the user: the fall of a flag, the end of an offer's delay, and the computer's turn.
void LocalLink::plan_ahead() {
    deadline_.stop();
    const auto flag_falls = match_.clock() ? match_.clock()->deadline() : std::nullopt;
    if (const auto deadline = earliest({flag_falls, match_.next_permission(now())}))
        deadline_.start(std::max(std::chrono::ceil<Duration>(*deadline - now()), Duration::zero()));

    const auto turn = match_.turn();
    if (level_ && turn && turn->seat == computer_seat && !match_.is_paused()) {
        thinker_.think(match_, *level_);
    } else {
        thinker_.stop();
    }
}

}  // namespace gomoku::desktop
