// The style and the script of the suite's page. Neither holds any of a user's text.
#pragma once

#include <string_view>

namespace referee::report {

inline constexpr std::string_view kSuitePageStyle = R"css(
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1b2330; --soft: #5d6879;
  --rule: #e1e5eb; --accepted: #1c8a5b; --rejected: #cf4338; --malformed: #d99114; --error: #7c55c7;
  --link: #2160c9; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151b; --card: #1a2029; --ink: #e6eaf0; --soft: #98a3b3; --rule: #2c3542;
    --accepted: #3fb984; --rejected: #f0736a; --malformed: #e8ad45; --error: #ab8cec; --link: #79aaf7; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scrollbar-gutter: stable; }
html:has(dialog[open]) { overflow: hidden; }
body { margin: 0 auto; padding: 32px 24px 64px; max-width: 1120px; background: var(--page);
  color: var(--ink); font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { margin: 0; font-size: 26px; overflow-wrap: anywhere; }
h2 { margin: 0 0 14px; font-size: 16px; }
a { color: var(--link); }
header { display: flex; gap: 14px; align-items: center; }
.lede, .note, thead th { color: var(--soft); font-weight: 400; }
.lede { margin: 6px 0 22px; }
.note { margin: 0 0 12px; font-size: 13px; }
.accepted { --tone: var(--accepted); } .rejected { --tone: var(--rejected); }
.malformed { --tone: var(--malformed); } .error { --tone: var(--error); } .plain { --tone: var(--soft); }
.badge { padding: 4px 12px; border-radius: 99px; background: var(--tone); color: var(--card);
  font-weight: 700; }
main { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 16px; }
section, .tile { padding: 18px 20px; border: 1px solid var(--rule); border-radius: 10px;
  background: var(--card); }
section { grid-column: span 2; overflow-x: auto; }
section.wide { grid-column: 1 / -1; }
.tile { color: var(--soft); }
.tile b { display: block; color: var(--tone); font-size: 30px; line-height: 1.2; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 4px 0 4px 18px; text-align: right; white-space: nowrap; font-weight: 400; }
th:first-child { padding-left: 0; text-align: left; }
thead th { font-size: 13px; }
td.chart { width: 100%; min-width: 100px; }
.bar { display: flex; height: 14px; border-radius: 4px; overflow: hidden; background: var(--rule); }
.bar i, .column i, .key i { background: var(--tone); }
.key { text-align: left; }
.key i { display: inline-block; width: 10px; height: 10px; margin: 0 5px 0 14px; border-radius: 3px; }
.key i:first-child { margin-left: 0; }
.columns { display: flex; gap: 6px; align-items: end; font-size: 13px; }
.column { flex: 1; max-width: 96px; text-align: center; white-space: nowrap; }
.column i { display: block; min-height: 1px; border-radius: 4px 4px 0 0; }
.column.plain { white-space: normal; }
.column span { display: block; height: 40px; padding-top: 4px; color: var(--soft); font-size: 12px; }
.list td, .list th { text-align: left; white-space: normal; }
.mark { color: var(--tone); font-weight: 600; }
#marks tbody tr { border-top: 1px solid var(--rule); }
#plot svg { display: block; width: 100%; min-width: 640px; }
#plot text { fill: var(--soft); font-size: 12px; text-anchor: middle; }
#plot text.y { text-anchor: end; dominant-baseline: middle; }
#plot path { fill: none; stroke: var(--tone); stroke-width: 2; stroke-linejoin: round; }
#plot path.rule { stroke: var(--rule); stroke-width: 1; }
#plot path.reach { stroke-width: 4; opacity: .18; }
#plot circle { fill: var(--tone); }
#plot svg:has(g:hover) g:not(:hover) { opacity: .15; }
#plot ul { display: flex; flex-wrap: wrap; gap: 2px 20px; margin: 8px 0 0; padding: 0; list-style: none;
  font-size: 13px; overflow-wrap: anywhere; }
#plot li i { display: inline-block; width: 22px; margin: 0 6px 3px 0; border-top: 3px solid var(--tone); }
.dash1 .line { stroke-dasharray: 8 5; } #plot .dash1 i { border-top-style: dashed; }
.dash2 .line { stroke-dasharray: 2 4; } #plot .dash2 i { border-top-style: dotted; }
.hue0 { --tone: #2f7fd6; } .hue1 { --tone: #e08214; } .hue2 { --tone: #1a9e77; } .hue3 { --tone: #d6456b; }
.hue4 { --tone: #9467d0; } .hue5 { --tone: #2bb3c9; } .hue6 { --tone: #a39b1c; } .hue7 { --tone: #8c7b73; }
.failure { position: relative; padding: 9px 0; overflow-wrap: anywhere; border-top: 1px solid var(--rule); }
.failure summary { padding-right: 64px; cursor: pointer; }
.failure summary::marker { color: var(--soft); }
.failure > a { position: absolute; top: 9px; right: 0; font-weight: 600; text-decoration: none; }
.reason { margin: 0 8px; padding: 1px 8px; border: 1px solid; border-radius: 99px; color: var(--tone);
  font-size: 12px; white-space: nowrap; }
pre { margin: 9px 0 3px; padding: 12px; border-radius: 6px; background: var(--page); overflow-x: auto;
  font: 13px/1.4 ui-monospace, monospace; }
dialog { width: min(1080px, 96vw); height: 92vh; padding: 0; border: 1px solid var(--rule);
  border-radius: 12px; background: var(--card); color: inherit; }
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: #0009; }
dialog form { display: flex; justify-content: space-between; align-items: center; padding: 10px 16px;
  border-bottom: 1px solid var(--rule); overflow-wrap: anywhere; }
#filters { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-bottom: 12px; }
#filters input { flex: 1 1 200px; min-width: 0; cursor: text; }
#filters select { max-width: 100%; }
#shown { color: var(--soft); }
button, input, select { padding: 4px 14px; border: 1px solid var(--rule); border-radius: 6px; background: var(--page);
  color: inherit; font: inherit; cursor: pointer; }
iframe { flex: 1; min-height: 0; border: 0; }
/* A bar has a line of its own, since one that is cut off looks full. */
@media (max-width: 760px) {
  body { padding: 20px 12px 40px; }
  section { grid-column: 1 / -1; }
  section, .tile { padding: 14px; }
  .tile { grid-column: span 2; }
  table, thead, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; gap: 2px 12px; padding: 5px 0; }
  th, td { padding: 0; }
  tbody th { flex: 1 1 40%; white-space: normal; overflow-wrap: anywhere; }
  thead th:not(.key), td.minor:empty { display: none; }
  td.chart { order: 1; min-width: 0; }
  td.minor { order: 2; color: var(--soft); font-size: 13px; }
  td.minor::before { content: attr(title) " "; }
  .columns { gap: 3px; }
  .column span { height: 88px; margin: auto; writing-mode: vertical-rl; text-align: start; white-space: nowrap; }
  dialog { width: 100vw; max-width: none; height: 100dvh; max-height: none; border: 0; border-radius: 0; }
}
)css";

inline constexpr std::string_view kSuitePageFilterScript = R"js(
const filters = document.getElementById('filters');
if (filters) {
  const search = filters.querySelector('input');
  const menus = [...filters.querySelectorAll('select')];
  const {compare} = new Intl.Collator('en', {numeric: true});
  for (const menu of menus) {
    for (const option of [...menu.options].slice(1).sort((a, b) => compare(a.text, b.text))) menu.append(option);
  }
  const rows = [...document.querySelectorAll('.failure')].map(row =>
      ({row, id: row.querySelector('b').textContent.toLowerCase(), choices: row.dataset.of.split(' ')}));
  const filter = () => {
    const wanted = search.value.trim().toLowerCase();
    const chosen = menus.map(menu => menu.value);
    let shown = 0;
    for (const {row, id, choices} of rows) {
      const fits = id.includes(wanted) && chosen.every((value, at) => value === '' || value === choices[at]);
      row.hidden = !fits;
      if (fits) ++shown;
    }
    document.getElementById('shown').textContent = `${shown} of ${filters.dataset.total} shown`;
  };
  filters.addEventListener('input', filter);
  filters.addEventListener('change', filter);
  addEventListener('pageshow', filter);  // A browser may put back what was typed.
  filters.hidden = false;
  filter();
}
)js";

// The address names the open replay, so that a link to one failure can be passed on, and Back closes it.
// Keys that are pressed in a sandboxed frame do not reach the dialog, so the frame passes Esc on.
inline constexpr std::string_view kSuitePageReplayScript = R"js(
const player = document.querySelector('dialog');
const parts = document.getElementById('parts').content.children;
const passEscape =
    `<script>addEventListener('keydown', e => e.key === 'Escape' && parent.postMessage('close', '*'))<\/script>`;
let opened = null;
function follow() {
  const named = document.getElementById(location.hash.slice(1));
  const failure = named?.dataset.replay ? named : null;
  if (failure === opened) return;
  const link = opened?.querySelector('a');
  opened = failure;
  player.querySelector('iframe')?.remove();
  if (!failure) {
    player.close();
    return link.focus({preventScroll: true});
  }
  player.querySelector('b').textContent = failure.querySelector('b').textContent;
  if (!player.open) player.showModal();
  const frame = document.createElement('iframe');
  frame.title = 'Replay';
  frame.sandbox = 'allow-scripts';
  frame.srcdoc = failure.dataset.replay.split(' ').map(part => parts[part].textContent).join('') + passEscape;
  frame.onload = () => frame.focus();
  player.append(frame);
}
document.addEventListener('click', event => {
  const link = event.target.closest('.failure > a');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState('replay', '', link.hash);
  follow();
});
player.addEventListener('close', () => {
  if (player.open || !opened) return;
  if (history.state === 'replay') return history.back();
  history.replaceState(null, '', location.href.split('#')[0]);
  follow();
});
player.addEventListener('click', event => { if (event.target === player) player.close(); });
addEventListener('message', event => {
  if (event.data === 'close' && event.source === player.querySelector('iframe')?.contentWindow) player.close();
});
addEventListener('hashchange', follow);
follow();
)js";

}  // namespace referee::report
