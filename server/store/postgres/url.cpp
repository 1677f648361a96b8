#include "server/store/postgres/url.hpp"

#include <map>
#include <memory>

#include <libpq-fe.h>

#include "proto/text.hpp"
#include "server/core/base/store.hpp"

namespace gomoku::server {
namespace {

[[noreturn]] void refuse_url() {
    throw StoreError(
        "it is not like postgresql://user:password@host:5432/name?sslmode=verify-full, "
        "with @ / & % in a password written as %40 %2F %26 %25");
}

/// False if an @ is anywhere but at the end of the user and password.
bool has_clear_user(std::string_view after_scheme) {
    const std::size_t last = after_scheme.rfind('@');
    return last == std::string_view::npos || last == after_scheme.find_first_of("@/");
}

}  // namespace

std::string describe_postgres_url(const std::string& url) {
    if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) refuse_url();
    if (!has_clear_user(std::string_view(url).substr(url.find("//") + 2))) refuse_url();
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(PQconninfoParse(url.c_str(), nullptr),
                                                                                 PQconninfoFree);
    if (!options) refuse_url();

    std::map<std::string, std::string> parts;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) parts[option->keyword] = option->val;
    }
    if (parts["port"].find_first_not_of("0123456789,") != std::string::npos) refuse_url();
    const std::string port = parts["port"].empty() ? "" : ':' + parts["port"];
    return proto::as_one_line("postgresql://" + parts["host"] + port + '/' + parts["dbname"]);
}

}  // namespace gomoku::server
