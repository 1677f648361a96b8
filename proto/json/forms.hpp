#pragma once

#include <type_traits>
#include <variant>

#include "proto/wire_form.hpp"

// Finds a value's `type` and runs its `fields`, for the Reader and the Writer alike.

namespace gomoku::proto::json {

template <typename Form, typename T>
concept Lists = requires(int& wire, T& value) { Form::fields(wire, value); };

template <typename T>
concept HasOwnForm = Lists<T, T> || requires { T::type; };

/// Where the `type` and `fields` of a T are.
template <typename T>
using FormOf = std::conditional_t<HasOwnForm<T>, T, WireForm<T>>;

template <typename T>
concept HasFields = Lists<FormOf<T>, T>;

template <typename T>
inline constexpr bool is_variant = false;

template <typename... Kinds>
inline constexpr bool is_variant<std::variant<Kinds...>> = true;

/// Shows each field of a struct, or of the one that a variant holds, to the wire.
template <typename T>
void list_fields(auto& wire, T& value) {
    using Plain = std::remove_const_t<T>;
    if constexpr (is_variant<Plain>) {
        std::visit([&wire](auto& held) { list_fields(wire, held); }, value);
    } else if constexpr (!std::is_empty_v<Plain>) {
        FormOf<Plain>::fields(wire, value);
    }
}

/// Between a T and its `type`. Specialised for those that have more than one.
template <typename T>
struct Tag {
    static std::string_view of(const T& /*value*/) { return FormOf<T>::type; }
    static bool covers(std::string_view type) { return type == FormOf<T>::type; }

    /// Readies a new T for the fields of a type that it covers.
    static void prepare(std::string_view /*type*/, T& /*value*/) {}
};

template <typename... Kinds>
struct Tag<std::variant<Kinds...>> {
    using Variant = std::variant<Kinds...>;

    static std::string_view of(const Variant& value) {
        return std::visit([]<typename Kind>(const Kind& held) { return Tag<Kind>::of(held); }, value);
    }

    static bool covers(std::string_view type) { return (Tag<Kinds>::covers(type) || ...); }

    static void prepare(std::string_view type, Variant& value) { (prepare_as<Kinds>(type, value) || ...); }

private:
    template <typename Kind>
    static bool prepare_as(std::string_view type, Variant& value) {
        if (!Tag<Kind>::covers(type)) return false;
        Tag<Kind>::prepare(type, value.template emplace<Kind>());
        return true;
    }
};

}  // namespace gomoku::proto::json
