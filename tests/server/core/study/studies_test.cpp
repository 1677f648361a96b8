#include "tests/support/seminar.hpp"

namespace gomoku::test {
namespace {

class Studies : public testing::Test {
protected:
    Json in_it(Json fields = Json::object()) const {
        fields["study"] = id;
        return fields;
    }

    Seminar club;
    Peer& mei = club.officer("Mei", {{"teaches", true}});
    Json class_id = mei.fetch("class", "create_class", {{"name", "5b"}})["class"]["id"];
    Peer& kim = club.pupil(mei, class_id, "Kim");
    std::string id = create_study(mei);
};

TEST_F(Studies, AreReadByLinkAndSavedOnlyOverTheLatestRevision) {
    Peer& guest = club.player("Guest");
    const Json opened = guest.fetch("study", "watch_study", in_it());
    EXPECT_THAT(opened["content"], mentions("The centre"));
    EXPECT_TRUE(matches_schema("chapters", Json::parse(opened["content"].get<std::string>())));

    const std::string long_comment(10'000, 'x');
    for (const char* answer : {"ok", "stale"}) {
        upload(mei, content_saying(long_comment + answer));
        EXPECT_EQ(mei.ask("save_study", in_it({{"revision", 1}})), answer);
    }
    EXPECT_EQ(guest.last("study_changed")["revision"], 2);
    club.host.crash();
    EXPECT_THAT(club.player("Other").fetch("study", "watch_study", in_it())["content"], mentions(long_comment + "ok"));
}

TEST_F(Studies, RefuseContentThatIsNoTreeOnItsBoard) {
    for (const char* nodes : {"[]", R"([{"parent":0,"move":"h8"}])", R"([{},{"parent":1,"move":"h8"}])", R"([{},{}])",
                              R"([{},{"parent":0,"move":"p1"}])", R"([{"signs":[{"at":"h8"}]}])", "7"}) {
        upload(mei, std::string(R"({"chapters":[{"start":{"rule":"renju"},"nodes":)") + nodes + "}]}");
        EXPECT_EQ(mei.ask("save_study", in_it({{"revision", 1}})), "bad_request") << nodes;
    }
    EXPECT_EQ(mei.ask("upload", {{"data", "not base 64"}}), "bad_request");
    EXPECT_EQ(upload(mei, std::string(256 * 1024 + 1, ' ')), "bad_request");
    EXPECT_EQ(mei.last("error")["cause"], "too_large");
}

TEST_F(Studies, ShowTheOwnersBoardLiveUntilSheLeaves) {
    const Json board{{"chapter", 0}, {"position", won_position()}, {"comment", "Who sees it?"}};
    for (Peer* peer : {&mei, &kim}) peer->ask("watch_study", in_it());
    EXPECT_EQ(mei.last("study_audience")["watching"], 1);
    EXPECT_EQ(kim.ask("show_board", {{"board", board}}), "not_permitted");
    EXPECT_EQ(mei.ask("show_board", {{"board", board}}), "ok");
    EXPECT_EQ(kim.last("study_board")["board"]["comment"], "Who sees it?");

    Peer& latecomer = club.player("Late");
    latecomer.take_types();
    latecomer.ask("watch_study", in_it());
    EXPECT_EQ(latecomer.take_types(), "study study_board ok");
    EXPECT_EQ(latecomer.last("study_board"), kim.last("study_board"));
    mei.disconnect();
    EXPECT_TRUE(kim.last("study_board")["board"].is_null());
}

TEST_F(Studies, SetHomeworkWhoseSolutionsOnlyTheOwnerSees) {
    club.pupil(mei, class_id, "Lou");
    mei.ask("set_study", in_it({{"class", class_id}}));
    for (Peer* peer : {&mei, &kim}) peer->ask("watch_study", in_it());
    EXPECT_EQ(mei.ask("add_task", in_it({{"position", open_position()}})), "not_allowed");
    EXPECT_EQ(mei.ask("add_task", in_it({{"position", open_position()}, {"answers", {"h8"}}})), "occupied");
    mei.ask("add_task", in_it({{"position", won_position()}, {"title", "Win"}}));
    mei.ask("add_task", in_it({{"position", open_position()}, {"answers", {"i7"}}}));
    mei.ask("add_task", in_it({{"puzzle", mei.fetch("puzzle", "open_puzzle")["puzzle"]}}));
    EXPECT_THAT(mei.last("study_changed"), testing::AllOf(mentions("solution"), mentions("answers")));
    EXPECT_EQ(column(kim.last("study_changed")["tasks"], "task"), Json({1, 2, 3}));
    kim.ask("watch_study", in_it());
    EXPECT_THAT(Json(kim.received), testing::Not(testing::AnyOf(mentions("solution"), mentions("answers"))));

    kim.ask("open_task", in_it({{"task", 1}}));
    for (const char* move : {"a1", "k8"}) kim.ask("puzzle_move", {{"at", move}});
    EXPECT_EQ(mei.last("homework_tried")["result"], R"({"task":1,"solved":true,"misses":1,"helped":false})"_json);
    for (const int task : {1, 2}) {
        kim.ask("open_task", in_it({{"task", task}}));
        kim.ask("puzzle_help");
    }
    const Json solvers = mei.fetch("homework", "get_homework", in_it())["solvers"];
    EXPECT_EQ(column(solvers, "name"), Json({"Kim", "Lou"}));
    EXPECT_EQ(column(solvers[0]["results"], "helped"), Json({false, true}));
    const Json listed = kim.fetch("studies", "list_studies")["studies"].at(0);
    EXPECT_EQ(Json({listed["tasks"], listed["solved"]}), Json({3, 1}));
    EXPECT_EQ(club.count_rows("puzzle_ratings"), 0);
    const Json kims_data = club.get("/api/me", kim.token()).body;
    EXPECT_TRUE(matches_schema("personal_data", kims_data));
    EXPECT_EQ(kims_data["homework"].at(0)["results"], solvers[0]["results"]);

    mei.ask("remove_task", in_it({{"task", 2}}));
    EXPECT_EQ(kim.fetch("puzzle_step", "puzzle_move", {{"at", "i7"}})["grade"], "solved");
    EXPECT_EQ(club.count_rows("task_results"), 1);
}

TEST_F(Studies, StayWithinAClassThatIsKeptToItself) {
    Peer& outsider = club.member("Outsider");
    const Json of_the_pupil{{"study", create_study(kim)}};
    EXPECT_EQ(outsider.ask("watch_study", of_the_pupil), "no_such_study");
    EXPECT_EQ(kim.ask("watch_study", {{"study", create_study(outsider)}}), "no_such_study");
    EXPECT_EQ(outsider.ask("delete_study", in_it()), "not_permitted");
    EXPECT_EQ(mei.ask("delete_study", of_the_pupil), "ok");
}

TEST_F(Studies, AreSilencedByAMuteHiddenByABanAndGoWithTheAccount) {
    Peer& ada = club.member("Ada");
    const Json hers{{"study", create_study(ada, "Mine alone")}};
    EXPECT_THAT(club.get("/api/me", ada.token()).body, mentions("Mine alone"));
    Peer& host = club.console();
    host.ask("mute", {{"player", "Ada"}});
    upload(ada, content_saying("More"));
    EXPECT_EQ(ada.ask("create_study", {{"name", "More"}}), "muted");

    Peer& reader = club.player("Reader");
    reader.ask("watch_study", hers);
    host.ask("ban", {{"player", "Ada"}});
    EXPECT_EQ(club.player("Later").ask("watch_study", hers), "no_such_study");
    host.ask("remove_account", {{"player", "Ada"}});
    EXPECT_EQ(reader.last("study_deleted")["study"], hers["study"]);
    EXPECT_EQ(club.dump().find("Mine alone"), std::string::npos);
}

Json read_as_chapters(Peer& peer, const std::string& file) {
    upload(peer, file);
    return Json::parse(peer.fetch("record", "read_record")["content"].get<std::string>());
}

TEST(RecordsForThePage, KeepSetupVariationsCommentsAndMarksBothWays) {
    Seminar club;
    Peer& ada = club.player("Ada");
    const Json read =
        read_as_chapters(ada, "(;GM[4]SZ[15]RU[Renju]AB[hh]C[起手](;W[ii]TR[aa]LB[bb:A];B[jj])(;W[gg]C[a\\]b]))");
    const Json& chapter = read["chapters"].at(0);
    EXPECT_EQ(chapter["start"],
              R"({"rule":"renju","size":15,"black":["h8"],"white":[],"side":"white","moves":[]})"_json);
    EXPECT_EQ(chapter["nodes"], R"([{"comment":"起手"},
        {"parent":0,"move":"i7","signs":[{"at":"a15","mark":"triangle"},{"at":"b14","label":"A"}]},
        {"parent":1,"move":"j6"}, {"parent":0,"move":"g9","comment":"a]b"}])"_json);

    upload(ada, read.dump());
    EXPECT_EQ(read_as_chapters(ada, ada.fetch("record_file", "write_record")["sgf"]), read);
    EXPECT_EQ(column(read_as_chapters(ada, "1. H8 I9\r\n2. J10\r\n")["chapters"][0]["nodes"], "move"),
              Json({nullptr, "h8", "i9", "j10"}));
}

TEST(RecordsForThePage, SayWhatIsLeftOutOrWrongInTheReadersLanguage) {
    Seminar club;
    Peer& ada = club.player("Ada");
    EXPECT_EQ(read_as_chapters(ada, "(;GM[4]SZ[15];B[hh];W[ii];AE[hh];B[jj])")["chapters"][0]["nodes"].size(), 3);
    EXPECT_THAT(ada.last("record")["warnings"], mentions("a line is cut"));

    upload(ada, "\x1f\x8b\x08 packed");
    EXPECT_EQ(ada.ask("read_record", {{"language", "zh-CN"}}), "bad_request");
    EXPECT_THAT(ada.last("error"), testing::AllOf(mentions("解压"), mentions("record")));
    EXPECT_EQ(ada.ask("read_record"), "bad_request") << "the upload is used up";
}

}  // namespace
}  // namespace gomoku::test
