#include "proto/json/plain_move.hpp"

#include "tests/support/property.hpp"

namespace gomoku::proto {
namespace {

/// What a request comes to, as text: itself, or its error.
std::string outcome_of(const std::string& text) {
    const DecodedRequest decoded = decode_request(text);
    const auto* error = std::get_if<Error>(&decoded.content);
    return error != nullptr ? encode_message(Reply{decoded.id, *error})
                            : encode_request(std::get<Request>(decoded.content), decoded.id);
}

TEST(PlainMove, IsWhatOurClientsWrite) {
    const request::Play play{action::Move{Point{7, 11}}, TurnId{31}};
    for (const std::string& text :
         {encode_request(play, 70), encode_request(play), encode_request(request::Play{play.action})}) {
        EXPECT_TRUE(json::decode_plain_move(text)) << text;
        EXPECT_EQ(outcome_of(text), text);
    }
}

TEST(PlainMove, MeansWhatItWouldAfterASpaceWhateverIsChangedInIt) {
    const std::vector<std::string> pieces{
        "",          "0",          "1", "-", ".5",   "e2",   "\"",   "\\",
        ",",         "}",          " ", "H", "null", {'\0'}, "\xff", "99999999999999999999",
        ",\"id\":3", ",\"turn\":4"};
    test::check_property(3000, [&] {
        const auto below = [](std::size_t limit) {
            return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
        };
        std::string text = R"({"type":"move","at":"h8","turn":12,"id":7})";
        for (std::size_t edits = 1 + below(2); edits > 0; --edits)
            text.replace(below(text.size() + 1), below(4) == 0 ? below(12) : 0, pieces.at(below(pieces.size())));
        RC_ASSERT(outcome_of(text) == outcome_of(' ' + text));
    });
}

}  // namespace
}  // namespace gomoku::proto
