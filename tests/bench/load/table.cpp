#include "tests/bench/load/table.hpp"

#include "tests/bench/endless_game.hpp"

namespace gomoku::bench {
namespace {

namespace request = proto::request;

constexpr int usual_game_moves = 60;

void require(bool condition, const char* expectation) {
    if (!condition) throw std::runtime_error(std::string("broken: ") + expectation);
}

}  // namespace

Table::Table(Venue& venue, int first_game_moves, Tokens tokens, proto::Settings settings)
    : venue_(venue), game_moves_(first_game_moves), tokens_(std::move(tokens)), settings_(std::move(settings)) {
    enter(players_.first, Seat::first);
}

void Table::add_spectator() {
    enter(spectators_.emplace_back(), std::nullopt);
}

void Table::play(Instant first_due, Duration interval) {
    is_playing_ = true;
    tick_at(first_due, interval);
}

bool Table::is_at_rest() const {
    return ready_ && players_.first.view.seq == players_.second.view.seq &&
           (spectators_with_move_.empty() || spectators_with_move_.back() == spectators_.size());
}

void Table::disconnect() {
    ready_.reset();
    for (const Seat seat : both_seats) players_[seat].client.reset();
}

void Table::reconnect() {
    for (const Seat seat : both_seats) enter(players_[seat], seat);
}

void Table::leave() {
    is_leaving_ = true;
    players_.first.client->send(request::Play{action::Resign{}});
}

void Table::enter(Guest& guest, std::optional<Seat> seat) {
    ++venue_.entering;
    guest.client = std::make_unique<Client>(
        venue_.io, venue_.port, [this, &guest, seat](const proto::Message& message) { hear(guest, seat, message); });
    guest.client->send(request::Hello{.name = "Load", .token = seat ? tokens_[*seat] : std::nullopt});
    guest.client->send(code_.empty() ? proto::Request(request::Create{.settings = settings_}) : request::Join{code_});
}

void Table::hear(Guest& guest, std::optional<Seat> seat, const proto::Message& message) {
    if (const auto* update = std::get_if<proto::Update>(&message)) {
        take_update(guest, seat, *update);
    } else if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) {
        require(snapshot->you == seat, "everyone gets their own seat");
        require(guest.view.code.empty() || snapshot->state.moves == guest.view.moves, "a restart loses no move");
        guest.view = snapshot->state;
        --venue_.entering;
        if (std::exchange(code_, guest.view.code).empty()) enter(players_.second, Seat::second);
    } else if (const auto* welcome = std::get_if<proto::Welcome>(&message); welcome != nullptr && seat) {
        tokens_[*seat] = welcome->token;
    } else if (std::holds_alternative<proto::Closed>(message)) {
        has_closed_ = true;
    }
    if (seat) note_turn(*seat);
}

void Table::take_update(Guest& guest, std::optional<Seat> seat, const proto::Update& update) {
    ++venue_.updates;
    require(apply_update(update, guest.view), "updates come without a gap");
    if (!update.add.empty()) {
        const std::size_t index = guest.view.moves.size() - 1;
        require(update.add == std::vector<Move>{nth_move(static_cast<int>(index))},
                "each move is the one that was sent");
        // A spectator may still be hearing of the game before, so only long first games give a true figure.
        if (!seat && ++spectators_with_move_.at(index) == spectators_.size()) {
            venue_.to_last_spectator.add(now() - due_of_move_.at(index));
        }
        if (seat && seat != update.by) venue_.to_opponent.add(now() - due_of_move_.at(index));
    }
    if (seat && update.status == Status::finished) {
        guest.client->send(is_leaving_ ? proto::Request(request::Leave{})
                                       : request::Play{action::MakeOffer{OfferKind::rematch}});
    }
}

void Table::note_turn(Seat seat) {
    const Guest& player = players_[seat];
    const auto& turn = player.view.turn;
    if (ready_ || !turn || turn->seat != seat || turn->id <= last_turn_taken_) return;
    if (std::ssize(player.view.moves) < game_moves_) {
        ready_ = seat;
        move_if_due();
        return;
    }
    last_turn_taken_ = turn->id;
    game_moves_ = usual_game_moves;
    ++venue_.finished_games;
    player.client->send(request::Play{action::Resign{}});
}

void Table::move_if_due() {
    if (!ready_ || unsent_.empty()) return;
    const Guest& player = players_[*std::exchange(ready_, std::nullopt)];
    const std::size_t index = player.view.moves.size();
    due_of_move_.resize(std::max(due_of_move_.size(), index + 1));
    spectators_with_move_.resize(due_of_move_.size());
    due_of_move_[index] = unsent_.front();
    spectators_with_move_[index] = 0;
    unsent_.pop_front();
    last_turn_taken_ = player.view.turn->id;
    player.client->send(request::Play{action::Move{nth_move(static_cast<int>(index))}, last_turn_taken_});
}

void Table::tick_at(Instant due, Duration interval) {
    timer_.expires_at(due);
    timer_.async_wait([this, due, interval](boost::system::error_code cancelled) {
        if (cancelled || !is_playing_) return;
        unsent_.push_back(due);
        move_if_due();
        tick_at(due + interval, interval);
    });
}

}  // namespace gomoku::bench
