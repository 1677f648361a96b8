#include "tests/support/schema.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace gomoku::test {
namespace {

using valijson::adapters::NlohmannJsonAdapter;

const valijson::Schema& schema_for(const std::string& definition) {
    static std::map<std::string, valijson::Schema> schemas;
    const auto [entry, is_new] = schemas.try_emplace(definition);
    if (is_new) {
        Json document = Json::parse(read_project_file("proto/schema.json"));
        document["anyOf"] = Json::array({{{"$ref", "#/definitions/" + definition}}});
        valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), entry->second);
    }
    return entry->second;
}

}  // namespace

std::string read_project_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(GOMOKU_SOURCE_DIR "/" + path).rdbuf();
    return text.str();
}

testing::AssertionResult matches_schema(const std::string& definition, const Json& value) {
    static valijson::Validator validator;  // It keeps the compiled patterns.
    if (validator.validate(schema_for(definition), NlohmannJsonAdapter(value), nullptr)) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << value << " is not a valid " << definition;
}

}  // namespace gomoku::test
