#include "server/net/http/query.hpp"

#include "common/numbers.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {

std::optional<bool> read_flag_parameter(const WebRequest& request, const std::string& key) {
    const auto parse = [](const std::string& text) {
        return text == "1" || text == "0" ? std::optional(text == "1") : std::nullopt;
    };
    return read_parameter(request, key, parse, "1 or 0");
}

Circle read_class_parameter(const WebRequest& request) {
    const auto id = read_parameter(
        request, "class", [](std::string_view text) { return parse_number<std::int64_t>(text); }, "a class's id");
    return id ? Circle(ClassId{*id}) : std::nullopt;
}

std::variant<Circle, HttpAnswer> choose_circle(Circle wanted, const Player* asker) {
    if (!wanted) return asker != nullptr ? circle_of(*asker) : std::nullopt;
    if (asker != nullptr && (is_staff(*asker) || belongs_to(*asker, wanted))) return wanted;
    return failure(403, "That class is not yours");
}

void run_query(const Query& query, const WebRequest& request, const std::string& address, Hub& hub,
               const HttpReply& reply) {
    if (!hub.jobs().has_room(Lane::browsing, address)) {
        reply(failure(503, "The archive is busy; try again"));
        return;
    }
    const auto run = [query, token = request.token, today = hub.today(),
                      guests = hub.realm().config.guests](Workbench& bench) {
        const auto known = token.empty() ? std::nullopt : bench.store().find_player_by_token(hash_secret(token));
        const Player* asker = known && !known->player.ban_at(today) ? &known->player : nullptr;
        if (!query.is_by_secret) {
            if (!token.empty() && !known) return finished(failure(403, "That token is not known here"));
            if (known && asker == nullptr) return finished(failure(403, "This server's host has banned you"));
            if (!guests && (asker == nullptr || !asker->is_member())) return finished(sign_in_first());
        }
        return query.run({bench.store(), asker, today});
    };
    const auto pass_on = [reply, &realm = hub.realm()](const std::optional<Finish>& finish, Instant) {
        reply(finish ? (*finish)(realm)
                     : failure(500, "That cannot be read from the archive; the server's log says why"));
    };
    hub.jobs().start(Work<Finish>{Lane::browsing, run}, pass_on, address);
}

}  // namespace gomoku::server
