// Analysis on the real server's threads, and with a Gomocup engine.

#include <gmock/gmock.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"

namespace gomoku::test {
namespace {

/// A player on a server whose engine plays the first free point from the top left, unless it has a quirk.
struct Student {
    /// The engine is asked in the time that the search leaves, so that must be short even under a sanitizer.
    explicit Student(const QString& engine, const QString& nodes = "3000")
        : server({"--analysis-nodes", nodes, "--analysis-threads", "2", "--analysis-engine", engine}) {
        EXPECT_EQ(client.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ada"}}), "ok");
    }

    /// On a busy machine the engine may not have started by the time that an analysis is due, so this asks until
    /// `is_settled`.
    Json analyse(const char* rule, const std::function<bool(const Json&)>& is_settled) {
        for (char column = 'a'; column <= 'o'; ++column) {
            const Json white = Json::array({std::string{column, '1'}});
            EXPECT_EQ(
                client.ask(
                    {{"type", "analyse"}, {"rule", rule}, {"black", {"h8"}}, {"white", white}, {"side", "black"}}),
                "ok");
            if (is_settled(client.last("analysis"))) break;
        }
        return client.last("analysis");
    }

    ServerProcess server;
    Client client{server};
};

QString scripted_engine(const QString& quirks = {}) {
    return GOMOKU_PYTHON " \"" GOMOKU_SOURCE_DIR "/tests/client/bot/scripted_engine.py\" " + quirks;
}

TEST(AnalysisEngine, ChoosesTheBestMoveUnderEachRuleThatItIsAskedAbout) {
    Student student(scripted_engine("--moves 7,6"));
    for (const char* rule : {"standard", "renju"}) {
        const Json found = student.analyse(rule, [](const Json& each) { return each.contains("engine"); });
        EXPECT_EQ(Json({found["best"], found["engine"]}), Json({"h9", "Scripted"}));
    }
}

TEST(AnalysisEngine, ThatFailsIsReportedAndTheBuiltInOneServes) {
    for (const QString& engine :
         {QString("no-such-engine"), scripted_engine("--fault exit"), scripted_engine("--fault 7,7")}) {
        Student student(engine);
        const auto has_complained = [&] { return student.server.log().contains("the analysis engine"); };
        const Json found = student.analyse("standard", [&](const Json& /*each*/) { return has_complained(); });
        wait_until(has_complained);
        EXPECT_FALSE(found.contains("engine"));
        EXPECT_FALSE(found["moves"].empty());
    }
}

TEST(AnalysisThreads, ReviewAGameForTwoAndStopWithTheServer) {
    Student student(scripted_engine(), "30000");
    Client other(student.server);
    other.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Bo"}});
    const Json request =
        R"({"type":"watch_review","position":{"rule":"standard","moves":["h8","i9","i8","h9","j8","g9"]}})"_json;
    for (Client* client : {&student.client, &other}) EXPECT_EQ(client->ask(request), "ok");
    Json message = student.client.last("review");
    while (message.value("review", Json()).is_null()) message = student.client.next();
    EXPECT_EQ(message["review"]["chances"].back(), 1);
    EXPECT_EQ(student.client.ask(request), "ok");
}

}  // namespace
}  // namespace gomoku::test
