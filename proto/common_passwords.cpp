#include "proto/common_passwords.hpp"

#include <string>

#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

/// Each between two spaces.
constexpr std::string_view known_passwords =
    " password passw0rd p@ssword p@ssw0rd pa55word mypassword newpassword secret letmein welcome changeme default"
    " admin administrator moderator teacher student school classroom guest login master access computer internet test"
    " iloveyou loveyou sunshine princess football baseball basketball soccer superman batman spiderman starwars"
    " pokemon minecraft fortnite roblox dragon monkey shadow michael jennifer jessica michelle charlie whatever"
    " trustno1 freedom chocolate butterfly liverpool hello helloworld qwerty qwertz azerty asdf zxcvbnm qazwsx abc abcd"
    " 12344321 1234qwer 123456abc 123456789a 123qweasd qweasdzxc 1q2w3e4r 1q2w3e4r5t 1qaz2wsx 1qazxsw2 zaq12wsx"
    " q1w2e3r4 a1b2c3d4 11223344 123654789 147258369 159357456 741852963 789456123 987654321 123698745 31415926"
    // Usual in China.
    " woaini woaini1314 woaini520 woaini521 woaiwojia wodemima mima nihao zhongguo beijing shanghai aini wangyut2"
    " 5201314 1314520 52013145 13145200 520131400 7758521 7758258 31415926535 66668888 88886666 dearbook xiazhili"
    " 我爱你 我爱你一生一世 密码 我的密码 一二三四五六七八"
    // This game's.
    " gomoku gobang renju omok caro wuziqi lianzhu fiveinarow 5inarow connectfive blackandwhite 五子棋 连珠 ";

/// What people put before or after a word, or a letter or two, when one is not enough.
constexpr std::string_view usual_padding = " 1 12 01 007 111 666 888 520 521 1314 5201314 1314520 123123 112233 ";

/// Each is also read backwards.
constexpr std::string_view runs =
    " 012345678901234567890 abcdefghijklmnopqrstuvwxyz qwertyuiopasdfghjklzxcvbnm qwertzuiop azertyuiop asdfghjkl;'"
    " 1qaz2wsx3edc4rfv5tgb qazwsxedcrfvtgb 1q2w3e4r5t6y7u8i9o0p !@#$%^&*() 00112233445566778899 aabbccddeeff"
    " 000111222333444555666777888999 0000111122223333 ";

bool lists(std::string_view list, std::string_view word) {
    return list.find(std::string(" ").append(word).append(" ")) != std::string_view::npos;
}

bool is_run(std::string_view text) {
    return runs.find(text) != std::string_view::npos ||
           runs.find(std::string(text.rbegin(), text.rend())) != std::string_view::npos;
}

bool is_padding(std::string_view digits) {
    const bool is_year = digits.size() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
    return digits.empty() || is_year || lists(usual_padding, digits) || is_run(digits) ||
           digits.find_first_not_of(digits.front()) == std::string_view::npos;
}

/// The shortest beginning of which the text is a repeat, the last one perhaps cut short.
std::string_view repeated_part(std::string_view text) {
    for (std::size_t size = 1; size <= text.size() / 2; ++size) {
        if (text.starts_with(text.substr(size))) return text.substr(0, size);
    }
    return text;
}

bool is_guessable(std::string_view text) {
    return lists(known_passwords, text) || is_run(text) || code_points(text).size() <= 2;
}

bool is_padded_guessable(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t begin = text.find_first_not_of(digits);
    if (begin == std::string_view::npos) return is_padding(text);
    const std::size_t end = text.find_last_not_of(digits) + 1;
    return is_guessable(repeated_part(text.substr(begin, end - begin))) && is_padding(text.substr(0, begin)) &&
           is_padding(text.substr(end));
}

}  // namespace

bool is_common_password(std::string_view key) {
    if (key.ends_with('!') || key.ends_with('.')) key.remove_suffix(1);
    const std::string_view part = repeated_part(key);
    return code_points(part).size() <= 4 || is_guessable(part) || is_padded_guessable(part);
}

}  // namespace gomoku::proto
