#pragma once

#include "server/core/hub.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/http/web_request.hpp"

// What the routes that read the store have in common.

namespace gomoku::server {

/// What a query works with, on the browsing thread.
struct Inquiry {
    Store& store;
    const Player* asker = nullptr;  ///< Whose token came with the request; null if none did.
    WallTime today;
};

/// Makes the answer on the game thread, where it can add who is online.
using Finish = std::function<HttpAnswer(const Realm&)>;

struct Query {
    std::function<Finish(const Inquiry&)> run;
    bool is_by_secret = false;  ///< Its address is all the key that it needs, and a token that is no good is ignored.
};

/// An answer that needs no store, or else the query that will give it.
using Routed = std::variant<HttpAnswer, Query>;

inline Finish finished(HttpAnswer answer) {
    return [answer = std::move(answer)](const Realm&) { return answer; };
}

inline HttpAnswer json_answer(std::string body) {
    return {.content_type = "application/json", .body = std::move(body)};
}

inline HttpAnswer failure(unsigned status, const std::string& complaint) {
    return {.status = status, .body = complaint + ".\n"};
}

inline HttpAnswer sign_in_first() {
    return failure(401, "That needs the token of an account");
}

/// Thrown while a request is routed, and answered with 400.
class BadParameter : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// Nothing if it is absent. `parse` gives nothing for a text that is not what is `expected`.
template <typename Parse>
auto read_parameter(const WebRequest& request, const std::string& key, Parse parse, const std::string& expected) {
    const auto text = request.parameter(key);
    const auto value = text ? parse(*text) : std::nullopt;
    if (text && !value) throw BadParameter(key + " must be " + expected);
    return value;
}

template <Named Enum>
std::optional<Enum> read_word_parameter(const WebRequest& request, const std::string& key) {
    return read_parameter(request, key, from_name<Enum>, "one of: " + list_names<Enum>());
}

std::optional<bool> read_flag_parameter(const WebRequest& request, const std::string& key);
Circle read_class_parameter(const WebRequest& request);

/// The class that is asked for, or else the asker's circle. Refuses one that is closed to the asker.
std::variant<Circle, HttpAnswer> choose_circle(Circle wanted, const Player* asker);

/// Finds out who asks, runs the query on the browsing thread, and replies.
void run_query(const Query& query, const WebRequest& request, const std::string& address, Hub& hub,
               const HttpReply& reply);

}  // namespace gomoku::server
