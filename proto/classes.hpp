#pragma once

#include "proto/people.hpp"
#include "proto/room_state.hpp"
#include "proto/text.hpp"

// A teacher's requests, and their answers.

namespace gomoku::proto {

inline constexpr std::size_t max_pupils_per_request = 25;

namespace request {

struct CreateClass {
    std::string name;
    std::optional<bool> is_kept_to_itself;
    std::optional<bool> chat;

    static constexpr std::string_view type = "create_class";
    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name, must_be::Line{max_name_length});
        wire.optional("kept_to_itself", self.is_kept_to_itself);
        wire.optional("chat", self.chat);
    }
};

/// Changes what is given.
struct SetClass {
    std::int64_t class_id = 0;
    std::optional<std::string> name;
    std::optional<bool> is_kept_to_itself;
    std::optional<bool> chat;

    static constexpr std::string_view type = "set_class";
    static void fields(auto& wire, auto& self) {
        wire.required("class", self.class_id);
        wire.optional("name", self.name, must_be::Line{max_name_length});
        wire.optional("kept_to_itself", self.is_kept_to_itself);
        wire.optional("chat", self.chat);
    }
};

struct DeleteClass {
    std::int64_t class_id = 0;

    static constexpr std::string_view type = "delete_class";
    static void fields(auto& wire, auto& self) { wire.required("class", self.class_id); }
};

struct ListClasses {
    static constexpr std::string_view type = "list_classes";
};

struct GetClass {
    std::int64_t class_id = 0;

    static constexpr std::string_view type = "get_class";
    static void fields(auto& wire, auto& self) { wire.required("class", self.class_id); }
};

struct AddPupils {
    std::int64_t class_id = 0;
    std::vector<std::string> names;

    static constexpr std::string_view type = "add_pupils";
    static void fields(auto& wire, auto& self) {
        wire.required("class", self.class_id);
        wire.required("names", self.names, must_be::Line{max_name_length});
        wire.check(!self.names.empty() && self.names.size() <= max_pupils_per_request,
                   "names must have 1 to 25 entries");
    }
};

/// Makes a pupil an ordinary member.
struct ReleasePupil {
    std::string player;

    static constexpr std::string_view type = "release_pupil";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

}  // namespace request

struct ClassEntry {
    ClassInfo info;
    int pupils = 0;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.info);
        wire.required("pupils", self.pupils);
    }
};

struct ClassList {
    std::vector<ClassEntry> classes;

    static constexpr std::string_view type = "classes";
    static void fields(auto& wire, auto& self) { wire.required("classes", self.classes); }
};

struct Pupil {
    std::string id;
    std::string name;
    bool online = false;
    std::optional<WallTime> seen;  ///< When they last said hello.
    int games = 0;
    std::optional<Sanction> mute;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("name", self.name);
        wire.required("online", self.online);
        wire.required("seen_ms", self.seen);
        wire.required("games", self.games);
        wire.required("muted", self.mute);
    }
};

struct ClassDetails {
    ClassInfo info;
    std::vector<Pupil> pupils;
    std::vector<Listing> rooms;  ///< Where a pupil holds a seat.

    static constexpr std::string_view type = "class";
    static void fields(auto& wire, auto& self) {
        wire.required("class", self.info);
        wire.required("pupils", self.pupils);
        wire.required("rooms", self.rooms);
    }
};

struct LoginCard {
    std::string id;
    std::string name;
    std::string password;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("name", self.name);
        wire.required("password", self.password);
    }
};

/// Passwords that the server has made. It cannot tell them again.
struct LoginCards {
    std::vector<LoginCard> cards;

    static constexpr std::string_view type = "login_cards";
    static void fields(auto& wire, auto& self) { wire.required("cards", self.cards); }
};

}  // namespace gomoku::proto
