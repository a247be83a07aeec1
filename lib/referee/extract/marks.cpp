// The marks of a reply: reasoning, tags, boxes and named lists.
#include <map>

#include "referee/extract/extract.hpp"

namespace referee::extract {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kReach = 256;

bool starts_folded(std::string_view text, std::string_view start) {
  return are_same_folded(text.substr(0, start.size()), start);
}

/// The line of `text` up to `at`, as far as it is near.
std::string_view line_before(std::string_view text, std::size_t at) {
  const std::string_view near = text.substr(0, at).substr(at - std::min(at, kReach));
  return {std::find_if(near.rbegin(), near.rend(), is_line_break).base(), near.end()};
}

/// By where each starts: where a mark ends, and whether it opens reasoning.
using Edges = std::map<std::size_t, std::pair<std::size_t, bool>>;

bool has_room(const Edges& edges) { return edges.size() <= limits::kReplyParts; }

void add_edges(Edges& edges, std::string_view reply, std::string_view mark, bool opens) {
  // A mark's end is rarer than its start, and so is quicker to look for.
  const std::size_t lead = mark.size() - std::min<std::size_t>(mark.size(), 2);
  for (std::size_t at = lead; has_room(edges) && (at = reply.find(mark.substr(lead), at)) != kNone; ++at) {
    if (reply.substr(at - lead).starts_with(mark))
      edges.try_emplace(at - lead, at - lead + mark.size(), opens);
  }
}

Edges usual_edges(std::string_view reply, const Words& words) {
  const std::vector<std::string_view> marks = split(words.list("@reasoning"), ' ');
  const std::string_view message = words.list("@message");
  Edges edges;
  for (std::size_t at = 0; has_room(edges) && (at = reply.find('<', at)) != kNone; ++at) {
    const auto mark = std::ranges::find_if(
        marks, [&](std::string_view one) { return starts_folded(reply.substr(at), one); });
    if (mark == marks.end()) continue;
    const std::size_t heading =
        mark->ends_with('>') ? kNone : first_line(reply.substr(at, kReach)).find(message);
    edges[at] = {at + (heading == kNone ? mark->size() : heading + message.size()),
                 (mark - marks.begin()) % 2 == 0};
  }
  for (std::size_t index = 0; index < marks.size(); ++index) {
    if (marks[index][0] != '<') add_edges(edges, reply, marks[index], index % 2 == 0);
  }
  // What is left of a channel's marks once a server has dropped its special tokens touches the text.
  const std::vector<std::string_view> bare = split(words.list("@bare"), ' ');
  if (reply.starts_with(bare[0])) add_edges(edges, reply, bare[1], false);
  if (reply.starts_with(bare[0]) && run_size(reply.substr(bare[0].size()), is_alphanumeric) != 0)
    edges[0] = {1, true};
  return edges;
}

/// The size of `text` up to what closes the `opener` before it.
std::size_t closer_of(std::string_view text, char opener, char closer) {
  for (std::size_t at = 0, depth = 1; at < text.size(); ++at) {
    if (text[at] == opener) ++depth;
    if (text[at] == closer && --depth == 0) return at;
  }
  return kNone;
}

Choice closed_at(std::string_view kind, std::string_view text, std::size_t close) {
  return {kind, {text.substr(0, close)}, close == kNone};
}

/// The name of the tag of an answer that opens `text`, or nothing.
std::string_view tag_name(std::string_view text, const Words& words) {
  const std::string_view name =
      text.substr(1, run_size(text.substr(1), [](char c) { return is_letter(c) || c == '_'; }));
  if (name.empty() || !among(name, words.list("@tags"))) return "";
  const std::string_view rest = first_line(text.substr(1 + name.size(), kReach));
  const std::size_t end = rest.find('>');
  return end == 0 || (end != rest.npos && rest[0] == ' ' && rest.find('=') < end) ? name : "";
}

std::optional<Choice> tag_at(std::string_view text, std::size_t at, const Words& words) {
  const std::string_view name = tag_name(text.substr(at), words);
  if (name.empty()) return std::nullopt;
  const std::string_view inside = text.substr(text.find('>', at) + 1);
  std::size_t close = 0;
  while ((close = inside.find("</", close)) != kNone && !starts_folded(inside.substr(close + 2), name))
    ++close;
  // A sentence that only speaks of the tags goes on after them, or between them, with words alone.
  const std::string_view held = inside.substr(0, close == kNone ? first_line(inside).size() : close);
  const std::string_view after = close == kNone ? held : first_line(inside.substr(close + name.size() + 2));
  const bool is_in_sentence =
      std::ranges::any_of(line_before(text, at), is_letter) && std::ranges::any_of(after, is_lower);
  const bool holds_names =
      held.size() > kReach || std::ranges::any_of(held, [](char c) { return is_digit(c) || is_upper(c); });
  return is_in_sentence && !holds_names ? std::nullopt
                                        : std::optional(closed_at("answer-tag", inside, close));
}

/// A box counts if it holds more than a number or a formula could: two moves, or a list.
std::optional<Choice> box_at(std::string_view text, std::size_t at, const Words& words) {
  const std::string_view mark = words.list("@box");
  if (!text.substr(at).starts_with(mark)) return std::nullopt;
  const std::string_view line = first_line(text.substr(at + mark.size(), limits::kWildcardBytes * 16));
  const Choice box = closed_at("box", line, closer_of(line, '{', '}'));
  const std::vector<Token> tokens = tokens_of(box.parts[0], words, kReach);
  const std::size_t least = count(tokens_of(line_before(text, at), words, kReach), kRevision) != 0 ? 1 : 2;
  const bool has_moves =
      count(tokens, Want(kArrow | kToWord, "[(")) >= least && count(tokens, kWorded) > least;
  return box.is_open || !has_moves || count(tokens, "^=") != 0 ? std::nullopt : std::optional(box);
}

/// The size of the list that opens `text`, or of what there is of it.
std::size_t list_size(std::string_view text) {
  const auto is_plain = [](char c) { return c != '[' && c != ']' && c != '#' && c != '/' && c != '`'; };
  for (std::size_t at = 0, depth = 0; (at += run_size(text.substr(at), is_plain)) < text.size();) {
    const std::string_view rest = text.substr(at);
    depth += static_cast<int>(rest[0] == '[') - static_cast<int>(rest[0] == ']');
    if (depth == 0 || rest.starts_with("```")) return depth == 0 ? at + 1 : at;
    at += rest[0] == '#' || rest.starts_with("//") ? first_line(rest).size() : 1;
  }
  return text.size();
}

/// The size of what follows a list and changes it, as `[::-1]`, `+ [...]` or a later `moves.pop()` does.
std::size_t change_size(std::string_view after, std::string_view name, const Words& words) {
  const std::vector<Token> tokens = tokens_of(after.substr(0, kReach), words, 8);
  std::size_t size = std::max({opening(tokens, {"["}), opening(tokens, {"*", kNumber}),
                               opening(tokens, {many(kBreak), "+,", many(kBreak), "["})});
  if (after.starts_with('.') && touches_next(tokens)) size = opening(tokens, {".", kWord, "("});
  const std::string_view near = after.substr(0, kReach);
  const std::size_t use = near.find(name);
  if (size == 0 && (use == kNone || !trimmed(line_before(near, use)).empty())) return 0;
  const std::string_view rest = first_line(
      size != 0 ? after.substr(tokens[size - 1].text.data() - after.data()) : near.substr(use + name.size()));
  const bool changes = size != 0 || trimmed(rest).find_first_of("+[") == 0 || rest.find(name) != kNone ||
                       (rest.starts_with('.') && rest.find('(') != kNone);
  return changes ? rest.end() - after.begin() : 0;
}

/// An echoed template has words for names, and an empty list with code after it is yet to be filled.
bool is_no_list_of_moves(std::string_view list, bool has_code, const Words& words) {
  if (list.size() > kReach || !list.ends_with(']')) return false;
  if (list.find_first_not_of("[]., \t\r\n…") == kNone) return has_code || list.size() > 2;
  return std::ranges::none_of(list, [](char c) { return is_digit(c) || is_upper(c); }) &&
         count(tokens_of(list, words, 16), kPieceNoun | kVerb | kFromWord) != 0;
}

std::optional<Choice> list_at(std::string_view text, std::size_t sign, const Situation& situation) {
  const Words& words = situation.words;
  const std::size_t bracket = sign + 1 + run_size(text.substr(sign + 1), is_blank);
  if (!text.substr(bracket).starts_with('[')) return std::nullopt;
  const std::string_view before = trimmed(line_before(text, sign));
  std::string_view name = before.substr(0, before.find_last_not_of(" \t\"'*`") + 1);
  name = name.substr(std::max<std::size_t>(name.size(), 32) - 32);
  name.remove_prefix(name.find_last_of(" \t\"'*`{") + 1);
  const Senses senses = senses_in(tokens_of(name, words, 8));
  const bool is_comment =
      before.find('#', before.starts_with("##") ? before.find_first_not_of('#') : 0) != kNone ||
      before.find("//") != kNone || before.starts_with("<!--");
  if ((senses & (kListWord | kExample)) != kListWord || is_comment) return std::nullopt;
  const std::string_view list = text.substr(bracket, list_size(text.substr(bracket)));
  const std::string_view after = text.substr(bracket + list.size());
  const std::string_view near = after.substr(0, 16 * kReach);
  const std::string_view lead = trimmed({before.begin(), name.begin()});
  const bool is_count = !lead.empty() && is_digit(lead.back());  // As in "After 4 moves:".
  Sample stacks{text.substr(bracket), false, true};
  if ((is_count || (senses & kVerb) == 0) && situation.dialect.look(stacks).size != 0) return std::nullopt;
  if (is_no_list_of_moves(list, list == "[]" && near.find(name) < near.find("```"), words))
    return std::nullopt;
  return Choice{"list",
                {text.substr(bracket, list.size() + change_size(after, name, words))},
                !list.ends_with(']') && after.empty()};
}

/// A list or a box, or the tag that is open round it.
Choice with_tag(std::string_view text, Choice inner, const Words& words) {
  const std::size_t at = inner.parts[0].data() - text.data();
  const std::size_t open = text.substr(0, at).rfind('<');
  std::optional<Choice> tag = open == kNone ? std::nullopt : tag_at(text, open, words);
  return tag && tag->parts[0].end() > inner.parts[0].begin() && !(tag->is_open && at - open > kReach)
             ? std::move(*tag)
             : std::move(inner);
}

/// Where the last character stands with which a tag, a box or the name of a list could open or end.
std::size_t last_sign(std::string_view text) {
  constexpr std::size_t kStretch = 32;  // The compiler tests a fixed number of bytes with vectors.
  const auto is_sign = [](char c) { return c == '<' || c == '\\' || c == '=' || c == ':'; };
  for (; text.size() >= kStretch; text.remove_suffix(kStretch)) {
    const char* const stretch = &text[text.size() - kStretch];
    std::uint8_t near = 0;
    for (std::size_t at = 0; at < kStretch; ++at)
      near += static_cast<std::uint8_t>(static_cast<int>(stretch[at] >= ':' && stretch[at] <= '=') +
                                        static_cast<int>(stretch[at] == '\\'));
    if (near != 0) break;
  }
  return text.rend() - std::find_if(text.rbegin(), text.rend(), is_sign) - 1;
}

Choice calls_in(std::string_view text, std::string_view open, std::string_view close) {
  Choice calls{"tool-calls"};
  for (std::size_t at = 0; calls.parts.size() <= limits::kReplyParts && (at = text.find(open)) != kNone;
       text = {calls.parts.back().end(), text.end()}) {
    text.remove_prefix(at + open.size());
    calls.is_open = calls.parts.emplace_back(text.substr(0, text.find(close))).size() == text.size();
  }
  return calls;
}

}  // namespace

std::vector<std::string_view> spoken_parts(std::string_view reply, const Marks& pinned, const Words& words) {
  for (const std::string_view speaker : split(words.list("@speakers"), ' ')) {
    for (std::size_t at = 0; (at = reply.find(speaker, at)) != kNone; ++at) {
      // A word may only be mentioned, unless it opens a line.
      if (!is_letter(speaker[0]) || (at != 0 && is_line_break(reply[at - 1])))
        reply.remove_prefix(std::exchange(at, 0) + speaker.size());
    }
  }
  Edges edges = pinned.open.empty() ? usual_edges(reply, words) : Edges();
  if (!pinned.open.empty())
    add_edges(edges, reply, pinned.open, true), add_edges(edges, reply, pinned.close, false);
  if (!has_room(edges)) return std::vector<std::string_view>(edges.size());
  std::vector<std::string_view> parts;
  std::size_t done = 0;
  bool is_inside = false;
  for (const auto& [start, edge] : edges) {
    if (start < done) continue;
    // Some chat templates put the opening mark in the prompt, so the reply has only the closing one.
    if (edge.second && !is_inside) parts.push_back(reply.substr(done, start - done));
    is_inside = edge.second && !(is_inside && !pinned.open.empty() && pinned.open == pinned.close);
    done = edge.first;
  }
  parts.push_back(reply.substr(done));
  return is_inside ? decltype(parts)() : parts;
}

std::optional<Choice> between(std::string_view reply, std::span<const std::string_view> parts,
                              const Marks& marks) {
  const char* first = nullptr;
  bool is_inside = false;  // A mark that both opens and closes does so by turns.
  for (const std::string_view part : parts) {
    for (std::size_t at = 0; (at = part.find(marks.open, at)) != kNone;) {
      at += marks.open.size();
      is_inside = !is_inside || marks.open != marks.close;
      if (is_inside) first = part.data() + at;
    }
  }
  if (first == nullptr) return std::nullopt;
  const std::string_view rest = reply.substr(first - reply.data());
  if (marks.close.empty()) return Choice{"between", {rest}};
  if (among(marks.open.back() + marks.close, "() [] {}"))
    return closed_at("between", rest, closer_of(rest, marks.open.back(), marks.close[0]));
  for (const std::string_view part : parts) {
    const std::size_t close = part.find(marks.close, std::max(first, part.data()) - part.data());
    if (close != kNone) return closed_at("between", rest, part.data() + close - first);
  }
  return closed_at("between", rest, kNone);
}

std::optional<Choice> last_marked(std::string_view text, const Situation& situation) {
  const Words& words = situation.words;
  constexpr int kMostMentions = 64;  // Each may cost a search to the end.
  const std::vector<std::string_view> call = split(words.list("@call"), ' ');
  const std::string_view box = words.list("@box");
  const std::size_t first_call = text.find(call[0]);
  int mentions = 0;
  for (std::size_t at = text.size();
       (at = last_sign(text.substr(0, at))) != kNone && mentions < kMostMentions;) {
    const char c = text[at];
    if (at >= first_call && (text.substr(at).starts_with(call[0]) || text.substr(at).starts_with(call[1])))
      return calls_in(text, call[0], call[1]);
    std::optional<Choice> found = c == '<'    ? tag_at(text, at, words)
                                  : c == '\\' ? box_at(text, at, words)
                                              : list_at(text, at, situation);
    if (found) return c == '<' ? found : with_tag(text, std::move(*found), words);
    if (c == '<' ? !tag_name(text.substr(at), words).empty() : text.substr(at).starts_with(box)) ++mentions;
  }
  return std::nullopt;
}

}  // namespace referee::extract
