#pragma once

#include "proto/people.hpp"
#include "proto/text.hpp"
#include "proto/wire_form.hpp"

// The requests and messages about my own account.

namespace gomoku::proto {

namespace request {

struct Register {
    std::string name;
    std::string password;
    std::optional<std::string> setup;  ///< The code that makes the first admin.

    static constexpr std::string_view type = "register";
    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name, must_be::Line{max_name_length});
        wire.required("password", self.password);
        wire.optional("setup", self.setup);
    }
};

/// Makes an account that exists already the first admin.
struct ClaimAdmin {
    std::string setup;

    static constexpr std::string_view type = "claim_admin";
    static void fields(auto& wire, auto& self) { wire.required("setup", self.setup); }
};

struct Logout {
    static constexpr std::string_view type = "logout";
};

struct ChangePassword {
    std::string old_password;
    std::string new_password;

    static constexpr std::string_view type = "change_password";
    static void fields(auto& wire, auto& self) {
        wire.required("old", self.old_password);
        wire.required("new", self.new_password);
    }
};

struct RenewRecoveryCode {
    std::string password;

    static constexpr std::string_view type = "renew_recovery_code";
    static void fields(auto& wire, auto& self) { wire.required("password", self.password); }
};

struct DeleteAccount {
    std::string password;

    static constexpr std::string_view type = "delete_account";
    static void fields(auto& wire, auto& self) { wire.required("password", self.password); }
};

struct GetAccount {
    static constexpr std::string_view type = "get_account";
};

struct EndDevice {
    std::optional<std::string> device;  ///< Nothing for all but this one.

    static constexpr std::string_view type = "end_device";
    static void fields(auto& wire, auto& self) { wire.optional("device", self.device); }
};

/// Makes an account for an engine of mine, or gives one that I have a new token.
struct MakeEngineToken {
    std::string name;

    static constexpr std::string_view type = "make_engine_token";
    static void fields(auto& wire, auto& self) { wire.required("name", self.name, must_be::Line{max_name_length}); }
};

struct Block {
    std::string player;

    static constexpr std::string_view type = "block";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

struct Unblock {
    std::string player;

    static constexpr std::string_view type = "unblock";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

}  // namespace request

struct AccountChanged {
    std::string name;
    std::optional<AccountInfo> account;
    bool chat = false;
    std::optional<std::string> recovery_code;

    static constexpr std::string_view type = "account";
    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name);
        wire.required("account", self.account);
        wire.required("chat", self.chat);
        wire.optional("recovery_code", self.recovery_code);
    }
};

/// The token has ended, and the connection is about to be closed.
struct SignedOut {
    static constexpr std::string_view type = "signed_out";
};

/// A token.
struct Device {
    std::string id;
    std::string label;
    std::optional<WallTime> made;
    std::optional<WallTime> seen;
    bool online = false;
    bool is_current = false;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("label", self.label);
        wire.required("made_ms", self.made);
        wire.required("seen_ms", self.seen);
        wire.required("online", self.online);
        wire.required("current", self.is_current);
    }
};

struct AccountDetails {
    std::vector<Device> devices;
    std::vector<Person> engines;
    std::vector<Person> blocked;
    std::optional<Sanction> mute;

    static constexpr std::string_view type = "account_details";
    static void fields(auto& wire, auto& self) {
        wire.required("devices", self.devices);
        wire.required("engines", self.engines);
        wire.required("blocked", self.blocked);
        wire.required("muted", self.mute);
    }
};

struct EngineToken {
    std::string name;
    std::string token;

    static constexpr std::string_view type = "engine_token";
    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name);
        wire.required("token", self.token);
    }
};

}  // namespace gomoku::proto
