#pragma once

#include "proto/json/fields.hpp"
#include "proto/json/forms.hpp"
#include "proto/json/wished_settings.hpp"

namespace gomoku::proto::json {

/// The wire (see wire_form.hpp) that fills a struct from a JSON object, or throws a Fault. It only ever asks the object
/// for a key, so the lists do not depend on there being a tree.
class Reader {
public:
    explicit Reader(Field object) : fields_(object) {}

    void required(std::string_view key, auto& member, auto... limit) const { read(fields_.at(key), member, limit...); }

    template <typename T>
    void optional(std::string_view key, T& member, auto... limit) const {
        const auto field = fields_.find(key);
        if (field && !field->value->is_null()) {
            read(*field, member, limit...);
        } else {
            member = T{};
        }
    }

    void defaulted(std::string_view key, auto& member, auto... limit) const {
        if (const auto field = fields_.find(key)) read(*field, member, limit...);
    }

    template <typename T>
    void changed(std::string_view key, std::optional<T>& member) const {
        if (const auto field = fields_.find(key)) read(*field, member.emplace());
    }

    void object(std::string_view key, auto list) const {
        const Reader inner(fields_.at(key));
        list(inner);
    }

    void merged(auto& member) const { list_fields(*this, member); }

    void typed(auto& member, const char* fault) const { check(read_by_type(member), fault); }

    void settings(std::string_view key, Settings& member, std::optional<std::string>& password) const {
        if (const auto field = fields_.find(key)) read_wished_settings(*field, member, password);
    }

    static void check(bool holds, const char* fault, ErrorCode code = ErrorCode::bad_request) {
        if (!holds) throw Fault(fault, code);
    }

    /// Reads the whole object as the alternative that its `type` names. False if it names none.
    template <typename Variant>
    bool read_by_type(Variant& value) const {
        const std::string_view word = type();
        if (!Tag<Variant>::covers(word)) return false;
        Tag<Variant>::prepare(word, value);
        merged(value);
        return true;
    }

    std::string_view type() const { return fields_.required<std::string_view>("type"); }

private:
    Fields fields_;
};

template <HasFields T>
void read(Field field, T& out) {
    Reader(field).merged(out);
}

}  // namespace gomoku::proto::json
