#pragma once

#include "tests/support/seminar.hpp"

namespace gomoku::test {

/// A server with one of everything, stored once and copied for each trial. authority_test.cpp explains the
/// letters of its roles.
class Scene {
public:
    static Scene& shared() {
        static Scene scene;
        return scene;
    }

    std::unique_ptr<Club> copy() {
        auto club = std::make_unique<Club>(with_quick_analysis());
        club->host.database().copy_from(original_.host.database());
        club->host.crash();
        club->advance({});
        return club;
    }

    Peer& cast(char role, Club& club) const {
        if (role == 's') return club.connect();
        if (role == 'H') return club.console();
        Peer& peer = club.player("Somebody", tokens.at(role == 'x' ? 'A' : role));
        if (role == 'x') peer.ask("logout");
        return peer;
    }

    std::map<char, std::string> tokens;
    std::string pupil_id;  ///< Pat's, who has played.
    std::string class_room;
    std::string class_game;
    std::string private_game;

    // The member directs the first three, with the other teacher as her deputy.
    std::string hall_event;    ///< On real boards, in its first round.
    std::string open_event;    ///< Online, with two entrants and an applicant.
    std::string online_event;  ///< In its first round, in which the guest has a bye.
    std::string class_event;
    std::string applicant;

    std::string study;  ///< The member's, with one task.

private:
    Scene() {
        Club& club = original_;
        const Json plain = Json::object();
        tokens['g'] = club.player("Guest").token();
        tokens['w'] = club.member("Waiting").token();
        tokens['m'] = club.officer("Member", plain).token();
        tokens['M'] = club.officer("Moderator", {{"role", "moderator"}}).token();
        tokens['A'] = club.officer("Admin", {{"role", "admin"}}).token();
        club.officer("Second admin", {{"role", "admin"}});

        Peer& teacher = club.officer("Teacher", {{"teaches", true}});
        Peer& other = club.officer("Other", {{"teaches", true}});
        for (Peer* each : {&teacher, &other, &teacher}) each->ask("create_class", {{"name", "Class"}});
        tokens['t'] = teacher.token();
        tokens['o'] = other.token();
        teacher.ask("add_pupils", {{"class", 1}, {"names", {"Kim"}}});
        const Peer& pupil = club.pupil(teacher, 1, "Lou");
        Peer& classmate = club.pupil(teacher, 1, "Pat");
        tokens['p'] = pupil.token();
        pupil_id = classmate.id();
        class_game = Club::beat(classmate, teacher);
        private_game = Club::beat(classmate, teacher, {{"public", false}});
        class_room = classmate.fetch("room", "create")["code"];

        club.officer("Target", plain).ask("report", {{"player", "Member"}, {"cause", "other"}});
        club.officer("Banned", plain);
        Peer& host = club.console();
        host.ask("ban", {{"player", "Banned"}});
        host.ask("ban_address", {{"address", "far"}});
        for (const char* name : {"Target", "Kim"}) host.ask("mute", {{"player", name}});
        add_events(teacher, classmate);

        Peer& author = club.player("Member", tokens['m']);
        study = create_study(author);
        author.ask("add_task", {{"study", study}, {"position", won_position()}});
    }

    void add_events(Peer& teacher, Peer& pupil) {
        Club& club = original_;
        Peer& arbiter = club.player("Member", tokens['m']);
        Peer& guest = club.player("Guest", tokens['g']);
        const auto create = [](Peer& founder, Json plan) -> std::string {
            plan.update({{"name", "Cup"}, {"system", "swiss"}, {"rounds", 3}});
            return founder.fetch("tournament", "create_tournament", plan)["tournament"]["id"];
        };
        class_event = create(teacher, {{"class", 1}});
        pupil.ask("enter_tournament", {{"tournament", class_event}});
        hall_event = create(arbiter, {{"online", false}});
        open_event = create(arbiter, {{"entry", "approval"}});
        online_event = create(arbiter, {{"settings", {{"clock", {{"initial_ms", 60'000}}}, {"public", false}}}});
        for (const char* name : {"One", "Two", "Three"}) {
            Peer& entrant = club.player(name);
            applicant = entrant.id();
            entrant.ask("enter_tournament", {{"tournament", open_event}});
            if (std::string_view(name) == "Three") break;
            arbiter.ask("admit_entrant", {{"tournament", open_event}, {"player", applicant}, {"accept", true}});
            arbiter.ask("add_entrant", {{"tournament", hall_event}, {"name", name}});
            entrant.ask("enter_tournament", {{"tournament", online_event}});
        }
        guest.ask("enter_tournament", {{"tournament", online_event}});
        for (const std::string& id : {hall_event, open_event, online_event}) {
            arbiter.ask("set_deputy", {{"tournament", id}, {"player", "Other"}, {"deputy", true}});
            if (id != open_event) arbiter.ask("pair_round", {{"tournament", id}});
        }
    }

    Club original_{{.registration = proto::Registration::approval}};
};

}  // namespace gomoku::test
