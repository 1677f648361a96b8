#include "tests/simulation/person.hpp"

#include "common/overloaded.hpp"

namespace gomoku::test {
namespace {

namespace request = proto::request;

void take_reply(Person& person, const proto::Reply& reply) {
    require(!person.awaited.empty() && reply.id == person.awaited.front().id, "each request gets one reply, in order");
    if (reply.error && reply.error->code == proto::ErrorCode::bad_token) {
        require(person.may_be_deleted, "a token that was given is kept");
        person.token.reset();
    }
    if (std::holds_alternative<request::Leave>(person.awaited.front().request) && !reply.error) person.view.reset();
    person.awaited.pop_front();
}

}  // namespace

const std::string* tournament_of(const proto::Request& request) {
    const auto find = [](const auto& each) -> const std::string* {
        if constexpr (requires { each.tournament; }) return &each.tournament;
        return nullptr;
    };
    return std::visit(find, request);
}

void Person::send(const proto::Request& request) {
    if (std::holds_alternative<request::DeleteAccount>(request)) may_be_deleted = true;
    awaited.push_back({++requests, request});
    ++in_transit;
}

bool Person::must_wait() const {
    if (awaited.empty()) return false;
    const proto::Request& last = awaited.back().request;
    const auto* create = std::get_if<request::Create>(&last);
    const auto* join = std::get_if<request::Join>(&last);
    return (create != nullptr && create->password) || (join != nullptr && join->password) ||
           tournament_of(last) != nullptr || std::holds_alternative<request::Register>(last) ||
           std::holds_alternative<request::DeleteAccount>(last) || std::holds_alternative<request::Rename>(last);
}

void Person::hear(const proto::Message& message) {
    const Overloaded take{
        [this](const proto::Welcome& welcome) {
            if (std::exchange(token, welcome.token) != welcome.token) may_be_deleted = false;
            player = welcome.player;
            has_account = welcome.account.has_value();
        },
        [this](const proto::AccountChanged& changed) { has_account = changed.account.has_value(); },
        [this](const proto::Reply& reply) { take_reply(*this, reply); },
        [this](const proto::Snapshot& snapshot) { view = snapshot; },
        [this](const proto::Update& update) {
            require(view && apply_update(update, view->state), "updates come without a gap, and only to followers");
        },
        [this](const proto::ChatLine& line) {
            const bool is_playing = view && view->you && view->state.status == Status::playing;
            require(!is_playing || line.channel != proto::Channel::spectators, "spectators cannot coach");
        },
        [this](const proto::Closed&) { view.reset(); },
        [this](const proto::Paired& paired) { calls.push_back(paired.room); },
        [](const auto&) {},
    };
    std::visit(take, message);
}

}  // namespace gomoku::test
