#include "referee/report/replay_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "referee/core/json.hpp"
#include "referee/core/replay.hpp"
#include "referee/core/text.hpp"
#include "referee/report/page/files.hpp"

namespace referee::report {
namespace {

/// Text that shows as it was written, with a space for a tab.
std::string page_text(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  return printable(spaced);
}

std::string html(std::string_view text) {
  std::string escaped;
  for (const char c : page_text(text)) {
    if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
      escaped += c;
    } else {
      escaped += fmt::format("&#{};", static_cast<int>(c));
    }
  }
  return escaped;
}

/// Only `<` can end a script element or change how it is parsed, and JSON has it only in strings.
std::string inside_script(std::string_view json) {
  std::string safe;
  for (const char& c : json) safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return safe;
}

std::string number_json(double value) { return fmt::format("{}", std::round(value * 1000) / 1000); }

std::string point_json(Replay::Point point) {
  return fmt::format("[{},{}]", number_json(point.x), number_json(point.y));
}

void add_fields(JsonObject& object, const Replay::Fixture& fixture) {
  object.text("shape", fixture.shape == Replay::Fixture::Shape::Post ? "post" : "hole")
      .raw("at", point_json(fixture.at))
      .raw("height", number_json(fixture.height))
      .text("label", page_text(fixture.label))
      .boolean("goal", fixture.is_goal);
}

void add_fields(JsonObject& object, const Replay::Piece& piece) {
  object.raw("at", point_json(piece.at))
      .raw("width", number_json(piece.width))
      .text("label", page_text(piece.label));
}

void add_fields(JsonObject& object, const Replay::Attempt& attempt) {
  if (attempt.from) object.raw("from", point_json(*attempt.from));
  if (attempt.to) object.raw("to", point_json(*attempt.to));
}

template <typename Item>
void append_item(std::string& json, const Item& item) {
  JsonObject object(json);
  add_fields(object, item);
  object.close();
}

/// Steps are most of a page's data, so their fields go without names.
void append_item(std::string& json, const Replay::Step& step) {
  json += fmt::format("[{},{},{},", step.piece, point_json(step.to), step.line);
  append_json_string(json, page_text(step.text));
  if (step.captured) json += fmt::format(",{}", *step.captured);
  json += ']';
}

template <typename Item>
void append_list(std::string& json, const std::vector<Item>& items) {
  json += '[';
  for (const Item& item : items) {
    if (&item != items.data()) json += ',';
    append_item(json, item);
  }
  json += ']';
}

void append_fault(std::string& json, const Location& at, std::string_view message) {
  JsonObject object(json);
  if (at.move != 0) object.text("move", at.move.to_short_string());
  object.count("line", at.line).text("before", page_text(at.before)).text("text", page_text(at.text));
  object.text("after", page_text(at.after)).text("message", page_text(message)).close();
}

std::string_view unit_of(const Verdict& verdict) { return verdict.jumps ? "Jump" : "Move"; }

std::string replay_json(const Verdict& verdict) {
  if (!verdict.replay) return "null";
  const Replay& replay = *verdict.replay;
  std::string json;
  JsonObject object(json);
  object.boolean("accepted", verdict.accepted()).text("unit", unit_of(verdict));
  object.text("steps_before", replay.steps_before.to_short_string());
  append_list(object.field("fixtures"), replay.fixtures);
  append_list(object.field("pieces"), replay.pieces);
  append_list(object.field("steps"), replay.steps);
  if (replay.attempt) append_item(object.field("attempt"), *replay.attempt);
  if (verdict.at) append_fault(object.field("fault"), *verdict.at, verdict.message);
  if (verdict.misstep) append_fault(object.field("misstep"), verdict.misstep->at, verdict.misstep->message);
  object.close();
  return json;
}

std::string place_of(const Verdict& verdict, std::string_view file) {
  if (!verdict.at || verdict.at->line == 0) return std::string(file);
  return fmt::format("{}:{}:{}", file, verdict.at->line, verdict.at->column);
}

/// "Move 3: ", if one move is at fault.
std::string move_heading(const Verdict& verdict) {
  if (!verdict.at || verdict.at->move == 0) return "";
  return fmt::format("{} {}: ", unit_of(verdict), verdict.at->move.to_short_string());
}

std::string remarks_html(const Verdict& verdict) {
  std::string items;
  const auto add = [&](std::string_view kind, std::string_view text) {
    items += fmt::format(R"(<li class="{}">{}</li>)", kind, html(text));
  };
  if (!verdict.legal_moves.empty()) {
    const bool is_cut = verdict.legal_move_count > verdict.legal_moves.size();
    add("legal", fmt::format("Legal {}: {}{}", verdict.at ? "at the fault" : "at the end",
                             joined(verdict.legal_moves, ", "), is_cut ? ", ..." : ""));
  } else if (!verdict.drawing.empty() && verdict.legal_move_count == 0) {
    add("legal", fmt::format("No legal {} is left.", lowered(unit_of(verdict))));
  }
  if (const std::optional<Misstep>& misstep = verdict.misstep) {
    const std::string better =
        misstep->better.empty() ? "" : ". Better there: " + joined(misstep->better, ", ");
    add("misstep", fmt::format("Went wrong at line {}: {}{}", misstep->at.line, misstep->message, better));
  }
  for (const std::string& hint : verdict.hints) add("hint", "Hint: " + hint);
  if (!verdict.retry.empty()) add("hint", "Retry with: " + shell_words(verdict.retry));
  if (!verdict.replay) return items;
  if (verdict.replay->steps_before != 0) {
    add("window", fmt::format("The replay starts after {} {}.", lowered(unit_of(verdict)),
                              verdict.replay->steps_before.to_short_string()));
  }
  if (!verdict.replay->note.empty()) add("note", verdict.replay->note);
  return items;
}

/// What stands in for the player where there is no replay, or no script can run.
std::string still_html(const Verdict& verdict) {
  std::string still;
  if (const std::optional<Location>& at = verdict.at) {
    still += fmt::format("<pre>{} | {}<mark>{}</mark>{}</pre>", at->line, html(at->before), html(at->text),
                         html(at->after));
  }
  std::vector<std::string> rows;
  rows.reserve(verdict.drawing.size());
  for (const std::string& row : verdict.drawing) rows.push_back(html(row));
  if (!rows.empty()) still += fmt::format("<pre>{}</pre>", joined(rows, "\n"));
  return still;
}

/// `form` with each {{name}} replaced. Values are not searched, so an answer cannot name a slot.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& values) {
  std::string text;
  for (std::size_t open = 0; (open = form.find("{{")) != std::string_view::npos;) {
    const std::size_t close = form.find("}}", open);
    text.append(form.substr(0, open)).append(values.at(form.substr(open + 2, close - open - 2)));
    form.remove_prefix(close + 2);
  }
  return text.append(form);
}

}  // namespace

std::string replay_page(const Verdict& verdict, std::string_view file) {
  return filled(page::kHtml, {{"file", html(file)},
                              {"outcome", html(name_of(verdict.outcome()))},
                              {"place", html(place_of(verdict, file))},
                              {"reason", html(verdict.reason.word)},
                              {"move", move_heading(verdict)},
                              {"message", html(verdict.message)},
                              {"remarks", remarks_html(verdict)},
                              {"still", still_html(verdict)},
                              {"replay", inside_script(replay_json(verdict))},
                              {"style", std::string(page::kStyle)},
                              {"script", std::string(page::kScript)}});
}

}  // namespace referee::report
