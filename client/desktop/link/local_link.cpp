#include "client/desktop/link/local_link.hpp"

namespace gomoku::desktop {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

}  // namespace

LocalLink::LocalLink() {
    deadline_.setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        match_.expire(now());
        show();
    });
}

void LocalLink::start(const proto::Settings& settings) {
    settings_ = settings;
    settings_.undo = true;  // Two at one board need no rule to agree on that.
    match_ = Match(rules_of(settings));
    match_.start(now());
    show();
}

void LocalLink::send(const proto::Request& request) {
    const auto* play = std::get_if<proto::request::Play>(&request);
    if (play == nullptr) return;  // The other requests concern a server's rooms.

    match_.expire(now());
    const Outcome outcome = perform(play->action);
    show();
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) emit refused(proto::to_error(*refusal, play->action));
}

void LocalLink::leave() {
    deadline_.stop();
    set_room(std::nullopt);
}

Seat LocalLink::seat_to_act() const {
    return seat_of(match_.game().to_act(), match_.black());
}

Outcome LocalLink::perform(const Action& action) {
    const auto* offer = std::get_if<action::MakeOffer>(&action);
    if (offer != nullptr && offer->kind == OfferKind::undo) return match_.take_back(now());

    const Outcome outcome = match_.apply(seat_to_act(), action, now());
    const auto& pending = match_.offer();
    return pending ? match_.apply(other(pending->by), action::Answer{pending->id, true}, now()) : outcome;
}

void LocalLink::show() {
    proto::Snapshot snapshot{.you = seat_to_act()};
    snapshot.state.settings = settings_;
    for (const Seat seat : both_seats) snapshot.state.seats[seat] = proto::Occupant{.online = true};
    describe_match(match_, now(), snapshot.state);
    deadline_.stop();
    if (const auto deadline = match_.clock() ? match_.clock()->deadline() : std::nullopt)
        deadline_.start(std::max(std::chrono::ceil<Duration>(*deadline - now()), Duration::zero()));
    set_room(std::move(snapshot));
}

}  // namespace gomoku::desktop
