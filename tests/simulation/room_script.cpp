// People open rooms, join them, play and watch.

#include "tests/simulation/play.hpp"
#include "tests/simulation/script.hpp"

namespace gomoku::test {
namespace {

namespace request = proto::request;

constexpr const char* password = "sesame";
constexpr std::size_t codes_remembered = 3;

proto::Request pick_entry(Dice& dice, const std::deque<std::string>& codes) {
    if (dice.one_in(10)) return request::Seek{{.size = 5}};
    if (dice.one_in(20)) return request::WatchLobby{.live = true};
    const auto maybe_password = dice.one_in(5) ? std::optional<std::string>(password) : std::nullopt;
    if (!codes.empty() && !dice.one_in(5)) {
        return request::Join{codes[dice.below(codes.size())], std::nullopt, maybe_password};
    }
    const auto level = dice.one_in(8) ? std::optional(1) : std::nullopt;
    return request::Create{pick_settings(dice), maybe_password, proto::ColorChoice::random, level};
}

class RoomScript final : public Script {
public:
    explicit RoomScript(Stage& stage) : stage_(stage) {}

    proto::Request pick_request(Person& person) override {
        Dice& dice = stage_.dice;
        const auto& view = person.view;
        if (view) remember(view->state.code);
        const bool has_opponent =
            view && view->you && view->state.seats[other(*view->you)] && view->state.seats[other(*view->you)]->online;
        const bool sees_a_delayed_game = view && view->state.turn && is_delayed(view->state);
        const bool stays = has_opponent || (sees_a_delayed_game && !view->you && !dice.one_in(4));
        if (!view || dice.one_in(stays ? 150 : 6)) return pick_entry(dice, codes_);
        if (dice.one_in(stays ? 100 : 15)) return dice.one_in(3) ? proto::Request(request::Unseat{}) : request::Leave{};
        if (dice.one_in(sees_a_delayed_game ? 15 : 50)) return request::Chat{pick_line(dice)};
        return pick_play(dice, *view);
    }

    /// Opens a room for two who did not ask for it.
    void meddle() override {
        Dice& dice = stage_.dice;
        const Person& first = stage_.anybody();
        const Person& second = stage_.anybody();
        if (!first.player || !second.player || &first == &second) return;
        const auto stored = [this](const Person& person) {
            return stage_.host.store().find_player(person.id()).value().player;
        };
        const server::RoomPlan plan{.settings = {.size = 5},
                                    .players = {stored(first), stored(second)},
                                    .policy = {dice.one_in(2), dice.one_in(2), dice.one_in(2), dice.one_in(2)}};
        remember(stage_.host.hub().open_room(plan, stage_.host.now()));
        ++stage_.tally["rooms opened for others"];
    }

private:
    void remember(const std::string& code) {
        if (std::ranges::count(codes_, code) == 0) codes_.push_back(code);
        if (codes_.size() > codes_remembered) codes_.pop_front();
    }

    Stage& stage_;
    std::deque<std::string> codes_;  ///< The rooms that anyone has been in lately.
};

}  // namespace

std::unique_ptr<Script> play_in_rooms(Stage& stage) {
    return std::make_unique<RoomScript>(stage);
}

}  // namespace gomoku::test
