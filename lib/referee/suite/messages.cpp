#include "referee/suite/messages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"
#include "referee/suite/json_reader.hpp"

namespace referee::suite {
namespace {

constexpr std::string_view kAssistants = "assistant model gpt ai aimessage";
constexpr std::string_view kOtherSpeakers = "system developer user human tool systemmessage humanmessage";

/// One item of a list. A table of messages gives each the keys of all, so a null field is no field.
class Item {
 public:
  /// What is no object has no fields.
  const Item& read(const JsonField& item) {
    object_.clear();
    try {
      if (item.type == JsonField::Type::Object) object_.read(item.json);
    } catch (const Error&) {
      // It has more fields than a record may, and the first of them will do.
    }
    return *this;
  }

  const JsonField* field(std::string_view name) const { return object_.given(name); }
  bool has(std::string_view name) const { return field(name) != nullptr; }
  std::string_view text(std::string_view name) const { return has(name) ? field(name)->text : ""; }

  bool is_assistant() const { return among(speaker(), kAssistants); }
  bool is_message() const {
    return is_assistant() || among(speaker(), kOtherSpeakers) || (has("role") && content() != nullptr);
  }
  const JsonField* content() const {
    return field(has("content") ? "content" : has("parts") ? "parts" : "value");
  }

  bool is_part() const {
    const std::string_view type = text("type");
    if (type.empty()) return is_untyped_part();
    return among(type,
                 "text output_text input_text thinking redacted_thinking reasoning reasoning_text "
                 "summary_text refusal function image image_url") ||
           type.find("tool") != type.npos || type.ends_with("_call") || type.ends_with("_output");
  }
  bool is_said() const { return !is_aside() && (!has("type") || among(text("type"), "text output_text")); }
  /// Reasoning, or what is said on the way to the answer.
  bool is_aside() const {
    return text("thought") == "true" || text("phase") == "commentary" ||
           among(text("channel"), "analysis commentary");
  }
  bool is_move() const { return has("to") || text("type") == "move"; }

 private:
  std::string_view speaker() const {
    if (has("role")) return text("role");
    if (has("value")) return text("from");                          // ShareGPT.
    if (has("content") && has_only("content")) return "assistant";  // A trainer's completion.
    if (has("content") || has("data")) return text(has("type") ? "type" : "class");  // LangChain.
    return "";
  }

  /// Gemini's have no type.
  bool is_untyped_part() const {
    return among(text("thought"), "true false") || has("functionCall") || has("function_call") ||
           has("executableCode") || has("executable_code") ||
           (has("text") && has_only("text class thoughtsignature thought_signature"));
  }

  bool has_only(std::string_view names) const {
    return std::ranges::all_of(object_.fields(), [names](const JsonField& field) {
      return field.type == JsonField::Type::Null || among(field.name, names);
    });
  }

  JsonReader object_;
};

/// A part may end in the middle of a word, so nothing comes between two.
std::string text_of_parts(std::span<const JsonField> parts) {
  std::string text;
  Item part;
  for (const JsonField& field : parts) {
    if (field.type == JsonField::Type::String) text += field.text;
    if (part.read(field).is_said()) text += part.text("text");
  }
  return text;
}

std::string content_of(const Item& message) {
  const JsonField* content = message.content();
  if (content == nullptr || message.is_aside()) return "";
  if (content->type == JsonField::Type::String) return std::string(content->text);
  if (content->type != JsonField::Type::Array) return "";
  JsonReader parts;
  parts.read_list(content->json);
  return text_of_parts(parts.fields());
}

/// One response of OpenAI's may be several items of the type `message`, with reasoning between them.
/// `items` end with its last.
std::string response_ending(std::span<const JsonField> items) {
  std::vector<std::string> texts;
  Item item;
  for (std::size_t left = items.size(); left > 0; --left) {
    if (item.read(items[left - 1]).is_assistant() && item.text("type") == "message") {
      texts.push_back(content_of(item));
    } else if (item.is_message() || item.text("type").ends_with("_output")) {
      break;
    }
  }
  std::reverse(texts.begin(), texts.end());
  return joined(texts, "");
}

/// Adds a line for each call of a tool in `value`, which is a message, a part, a call, or a list of those.
void add_calls(const JsonField& value, std::string& calls, int depth = 5) {
  JsonReader list;
  if (value.type == JsonField::Type::Array && depth != 0) list.read_list(value.json);
  for (const JsonField& field : list.fields()) add_calls(field, calls, depth - 1);
  Item item;
  if (item.read(value).text("type").ends_with("_result") || depth == 0) return;
  for (const std::string_view name : {"arguments", "input", "args"}) {
    if (item.has(name)) (calls += item.text(name)) += '\n';
  }
  for (const std::string_view name :
       {"tool_calls", "function", "function_call", "functionCall", "content", "parts", "data"}) {
    const std::size_t before = calls.size();
    if (item.has(name)) add_calls(*item.field(name), calls, depth - 1);
    if (calls.size() != before) return;  // LangChain has them twice.
  }
}

std::optional<std::string> last_reply_among(std::span<const JsonField> items) {
  Item item;
  bool has_messages = false;
  bool has_parts = false;
  bool has_moves = false;  // Then it is a list of moves with remarks.
  for (std::size_t left = items.size(); left > 0; --left) {
    if (item.read(items[left - 1]).is_assistant())
      return item.text("type") == "message" ? response_ending(items.first(left)) : content_of(item);
    has_messages = has_messages || item.is_message();
    has_parts = has_parts || item.is_part();
    has_moves = has_moves || item.is_move() || items[left - 1].type == JsonField::Type::Array;
  }
  if (has_messages) return "";
  return has_parts && !has_moves ? std::optional(text_of_parts(items)) : std::nullopt;
}

}  // namespace

bool may_hold_messages(std::string_view text) {
  constexpr std::array<std::string_view, 7> kWords{"role",  "content",  "text",      "type",
                                                   "value", "function", "executable"};
  return std::ranges::any_of(kWords, [text](std::string_view word) { return text.find(word) != text.npos; });
}

std::optional<std::string> last_reply(std::string_view json) {
  if (json.starts_with('{')) return last_reply_among({{{.type = JsonField::Type::Object, .json = json}}});
  if (!json.starts_with('[')) return std::nullopt;
  JsonReader items;
  items.read_list(json);
  return last_reply_among(items.fields());
}

std::vector<Turn> turns_in(std::string_view json) {
  JsonReader items;
  if (json.starts_with('[')) items.read_list(json);
  std::vector<Turn> turns;
  Item item;
  bool goes_on = false;  // The item before was the assistant's too, in one response of OpenAI's.
  for (const JsonField& field : items.fields()) {
    const std::string_view type = item.read(field).text("type");
    if (!item.is_assistant() && !among(type, "function_call tool_use")) {
      goes_on = goes_on && type == "reasoning";
      continue;
    }
    if (!std::exchange(goes_on, among(type, "message function_call tool_use")) || !goes_on)
      turns.emplace_back();
    Turn& turn = turns.back();
    std::string calls;
    add_calls(field, calls);
    if (!calls.empty() && !std::exchange(turn.is_calls, true)) turn.text.clear();
    turn.text += turn.is_calls ? calls : content_of(item);
  }
  return turns;
}

bool holds_messages(std::string_view json) {
  // Within a string, each of these quotes would have a backslash.
  const std::string compact = rewritten_json(json);
  const auto has = [&compact](std::string_view role) {
    return compact.find(fmt::format(R"("role":"{}")", role)) != compact.npos;
  };
  return has("assistant") || has("model") || has("user") || has("system");
}

}  // namespace referee::suite
