#pragma once

#include "common/names.hpp"

namespace gomoku::proto {

enum class Entry : std::uint8_t { open, approval };

enum class TournamentAct : std::uint8_t {
    create,
    import_file,
    change,
    add_deputy,
    remove_deputy,
    admit,
    reject,
    add_entrant,
    edit_entrant,
    withdraw,
    take_back,
    check_in,
    check_out,
    answer_call,
    no_show,
    pair,
    arrange,
    no_pairing,
    unpair,
    result,
    replay,
    pause,
    resume,
    add_time,
    tell,
    finish,
};

}  // namespace gomoku::proto

namespace gomoku {

template <>
inline constexpr auto names<proto::Entry> =
    std::to_array<Name<proto::Entry>>({{proto::Entry::open, "open"}, {proto::Entry::approval, "approval"}});

template <>
inline constexpr auto names<proto::TournamentAct> = std::to_array<Name<proto::TournamentAct>>({
    {proto::TournamentAct::create, "create"},
    {proto::TournamentAct::import_file, "import"},
    {proto::TournamentAct::change, "change"},
    {proto::TournamentAct::add_deputy, "add_deputy"},
    {proto::TournamentAct::remove_deputy, "remove_deputy"},
    {proto::TournamentAct::admit, "admit"},
    {proto::TournamentAct::reject, "reject"},
    {proto::TournamentAct::add_entrant, "add_entrant"},
    {proto::TournamentAct::edit_entrant, "edit_entrant"},
    {proto::TournamentAct::withdraw, "withdraw"},
    {proto::TournamentAct::take_back, "return"},
    {proto::TournamentAct::check_in, "check_in"},
    {proto::TournamentAct::check_out, "check_out"},
    {proto::TournamentAct::answer_call, "answer_call"},
    {proto::TournamentAct::no_show, "no_show"},
    {proto::TournamentAct::pair, "pair"},
    {proto::TournamentAct::arrange, "arrange"},
    {proto::TournamentAct::no_pairing, "no_pairing"},
    {proto::TournamentAct::unpair, "unpair"},
    {proto::TournamentAct::result, "result"},
    {proto::TournamentAct::replay, "replay"},
    {proto::TournamentAct::pause, "pause"},
    {proto::TournamentAct::resume, "resume"},
    {proto::TournamentAct::add_time, "add_time"},
    {proto::TournamentAct::tell, "tell"},
    {proto::TournamentAct::finish, "finish"},
});

}  // namespace gomoku
