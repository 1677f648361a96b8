// The part of Wording that says what went wrong.

#include "client/desktop/texts.hpp"
#include "client/desktop/wall_time.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

using proto::ErrorCode;

namespace {

QString with_sanction(const QString& sentence, const std::optional<proto::Sanction>& sanction) {
    QStringList parts{sentence};
    if (sanction && sanction->until) {
        const QDateTime end = local_time(*sanction->until);
        parts << t("This ends on {date}.", {{"date", end.toString("yyyy-MM-dd HH:mm")}});
    }
    if (sanction && !sanction->reason.empty())
        parts << t("Reason: {reason}", {{"reason", QString::fromStdString(sanction->reason)}});
    return parts.join(' ');
}

/// For the codes that have causes, and those of them that this client's requests can meet.
QString explain_cause(const std::string& cause) {
    if (cause == "short") return t("A password needs at least 8 characters.");
    if (cause == "long") return t("A password can have at most 128 characters.");
    if (cause == "name") return t("The password cannot be the name.");
    if (cause == "common") return t("That password is too easy to guess. Choose another.");
    if (cause == "challenges") return t("That player has too many challenges waiting.");
    if (cause == "reports") return t("Too many of your reports are still open.");
    if (cause == "has_account") return t("You have an account already.");
    if (cause == "myself") return t("You cannot do that to yourself.");
    if (cause == "entrants") return t("The tournament is full.");
    if (cause == "started") return t("That is not possible once the tournament has begun.");
    if (cause == "finished") return t("The tournament is over.");
    return t("That is not possible now.");
}

}  // namespace

QString Wording::error(const proto::Error& error) {
    const QString message = QString::fromStdString(error.message);
    if (!error.code.known()) return t("The server refused: {message}", {{"message", message}});
    switch (*error.code.known()) {
        case ErrorCode::rate_limited: return with_cause(t("That was too fast. Wait a moment and try again."), message);
        case ErrorCode::unavailable:
            return with_cause(t("The server cannot do that just now. Try again in a while."), message);
        case ErrorCode::bad_request:
            return with_cause(t("The server does not accept that. Check what you typed."), message);
        case ErrorCode::bad_settings:
            return with_cause(t("The server does not offer a game with those settings."), message);
        case ErrorCode::bad_token: return t("The server no longer knows this player.");
        case ErrorCode::hello_first: return t("The server cannot be reached just now.");
        case ErrorCode::not_in_room: return t("You are no longer in that room.");
        case ErrorCode::unsupported_protocol: return t("This server needs another version of the client.");
        case ErrorCode::banned: return with_sanction(t("The server's host has banned you."), error.sanction);
        case ErrorCode::muted: return with_sanction(t("You have been muted."), error.sanction);
        case ErrorCode::bad_login: return t("The name, the password or the code is wrong.");
        case ErrorCode::account_needed: return t("That needs an account.");
        case ErrorCode::not_permitted: return t("You are not allowed to do that.");
        case ErrorCode::registration_closed: return t("This server takes no new accounts. Ask its host for one.");
        case ErrorCode::name_taken: return t("That name is taken. Choose another.");
        case ErrorCode::no_such_player: return t("There is no such player.");
        case ErrorCode::ambiguous_name: return t("Several players have that name.");
        case ErrorCode::no_such_class: return t("There is no such class.");
        case ErrorCode::no_such_game: return t("The server does not have this game. It may have been deleted.");
        case ErrorCode::no_such_tournament: return t("There is no such tournament.");
        case ErrorCode::no_such_study: return t("There is no such study.");
        case ErrorCode::no_such_puzzle: return t("There is no such puzzle.");
        case ErrorCode::analysis_disabled: return t("Analysis is switched off on this server.");
        case ErrorCode::no_such_report: return t("There is no such report.");
        case ErrorCode::no_such_device: return t("That device is signed out already.");
        case ErrorCode::kept_to_class: return t("Pupils of that class play only with each other.");
        case ErrorCode::blocked: return t("One of you has blocked the other.");
        case ErrorCode::bad_access_code: return t("This server is private, and needs the right access code.");
        case ErrorCode::bad_device_code:
            return t("That code is wrong, used or expired. Ask the other device for a new one.");
        case ErrorCode::chat_disabled: return t("Chat is switched off on this server.");
        case ErrorCode::no_such_room:
            return with_cause(t("There is no room with that code. It may have closed."),
                              message.contains("damaged") ? message : QString());
        case ErrorCode::bad_password: return t("That is not the room's password.");
        case ErrorCode::room_full: return t("No seat is open to you, but you can watch.");
        case ErrorCode::too_many_seats: return t("You hold too many seats. Leave one of your rooms first.");
        case ErrorCode::not_a_player: return t("Only the two players can do that.");
        case ErrorCode::not_playing: return t("No game is being played.");
        case ErrorCode::stale: return t("The game moved on just before that. Look again.");
        case ErrorCode::not_your_turn: return t("It is not your turn.");
        case ErrorCode::weak_password:
        case ErrorCode::too_many:
        case ErrorCode::wrong_action: return explain_cause(error.cause);
        case ErrorCode::off_board: return t("That point is off the board.");
        case ErrorCode::occupied: return t("That point is taken.");
        case ErrorCode::paused: return t("The game is paused.");
        case ErrorCode::not_allowed: return t("The opening does not allow that.");
        case ErrorCode::forbidden: return t("That point is forbidden to black.");
        case ErrorCode::undo_disabled: return t("This game allows no more undo.");
        case ErrorCode::nothing_to_undo: return t("You have no move to take back.");
        case ErrorCode::offer_pending: return t("Another offer is waiting for its answer.");
        case ErrorCode::too_soon: return t("Wait a little before you ask that again.");
        case ErrorCode::no_such_offer: break;
    }
    return t("That offer is no longer open.");
}

QString Wording::with_cause(const QString& refusal, const QString& message) {
    const QString cause = translated_message(message);
    return cause.isEmpty() ? refusal : t("{refusal} ({cause})", {{"refusal", refusal}, {"cause", cause}});
}

QString Wording::trouble(const RemoteLink& link) {
    if (const auto& end = link.room_end()) return room_end(*end);
    if (link.is_halted())
        return t("The server cannot store moves just now. Nothing is lost, and play will go on by itself.");
    if (link.session().needs_access_code() && link.session().archive().value().access_code)
        return t("This private server did not accept the access code.");
    const auto& trouble = link.session().trouble();
    if (!trouble) return {};
    const auto* refusal = std::get_if<proto::Error>(&*trouble);
    QString cause = refusal != nullptr ? error(*refusal) : failure(std::get<LinkFailure>(*trouble));
    if (link.session().has_given_up()) return cause;
    return link.room() ? t("Reconnecting… {cause}", {{"cause", cause}})
                       : t("{cause} Trying again…", {{"cause", cause}});
}

QString Wording::room_end(const RemoteLink::RoomEnd& end) {
    if (const auto* refusal = std::get_if<proto::Error>(&end)) {
        if (refusal->code == ErrorCode::bad_password)
            return t("To go on watching, leave and enter the room's password.");
        return refusal->code == ErrorCode::no_such_room ? t("The room has closed.") : error(*refusal);
    }
    const auto& reason = std::get<proto::Open<proto::CloseReason>>(end);
    if (reason == proto::CloseReason::empty) return t("The room has closed: both players have left.");
    if (reason == proto::CloseReason::declined) return t("The challenge was declined, and the room has closed.");
    if (reason == proto::CloseReason::admin) return t("The server's host has closed this room.");
    return t("The room has closed.");
}

QString Wording::failure(LinkFailure failure) {
    switch (failure) {
        case LinkFailure::host_not_found: return t("No computer with that name was found.");
        case LinkFailure::refused: return t("No server can be reached at that address and port.");
        case LinkFailure::no_answer: return t("The server does not answer.");
        case LinkFailure::bad_certificate: return t("The server's certificate cannot be trusted, or it has none.");
        case LinkFailure::not_gomoku: return t("What answers at that address is not a Gomoku server.");
        case LinkFailure::lost: break;
    }
    return t("The connection was lost.");
}

}  // namespace gomoku::desktop
