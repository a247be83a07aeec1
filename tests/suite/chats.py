"""Replies as providers and harnesses store them, each with its reason for two disks under --extract."""

import json

RIGHT = "A->B\nA->C\nB->C\n"
WRONG = "A->B\nA->B\n"
TAGGED = f"<answer>{RIGHT}</answer>"
MOVES = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]
DRAFT = f"moves = {MOVES}"


def said(content, role="assistant"):
    return {"role": role, "content": content}


def text(words):
    return {"type": "text", "text": words}


def output(words, phase=None):
    """An item of the output of OpenAI's Responses."""
    return {"type": "message", **said([{"type": "output_text", "text": words}]), "phase": phase}


EXAMPLE = said(f'It\'s "so":\xa0\U000e0001\U0001f600\\ {DRAFT} {TAGGED}', "system")
THOUGHTS = [{"type": "thinking", "thinking": RIGHT}, {"type": "reasoning", "text": RIGHT}]
TOOL_USE = {"type": "tool_use", "id": "t", "name": "check", "input": {"moves": MOVES}}
OBJECTS = [{"disk": disk, "from": start, "to": end} for disk, start, end in MOVES]

CHATS = [
    ([EXAMPLE, said(WRONG), said("Again.", "user"), said(RIGHT), said(WRONG, "user")], "solved"),
    ([EXAMPLE, said(RIGHT), said(WRONG)], "larger-on-smaller"),
    ([said([*THOUGHTS, text(RIGHT)])], "solved"),
    ([said([*THOUGHTS, text(WRONG)])], "larger-on-smaller"),
    ([*THOUGHTS, text(WRONG)], "larger-on-smaller"),
    ([*THOUGHTS, text(RIGHT)], "solved"),
    ([said(THOUGHTS)], "no-moves"),
    ([EXAMPLE], "no-moves"),
    ([EXAMPLE, {**said(None), "reasoning_content": RIGHT}], "no-moves"),
    ([{"from": "human", "value": DRAFT}, {"from": "gpt", "value": WRONG}], "larger-on-smaller"),
    ([{"type": "human", "content": DRAFT}, {"type": "ai", "content": WRONG}], "larger-on-smaller"),
    ([{"content": RIGHT}], "solved"),
    # Gemini.
    ([said([{"text": RIGHT, "thought": True}, {"text": WRONG}])], "larger-on-smaller"),
    ([{"role": "user", "parts": [{"text": TAGGED}]}], "no-moves"),
    ([{"text": DRAFT, "thought": True}, {"text": "I give up."}], "no-moves"),
    ([{"text": DRAFT, "thought": True}], "no-moves"),
    ([{"text": RIGHT, "thought": None, "function_call": None, "thought_signature": "x"}], "solved"),
    ([{"functionCall": {"name": "check", "args": {"moves": MOVES}}}], "no-moves"),
    # Anthropic.
    ([text("<answer>A->B\nA-"), text(">C\nB->C</ans"), text("wer>")], "solved"),
    ([TOOL_USE], "ambiguous"),
    ([text(WRONG), TOOL_USE], "ambiguous"),
    # OpenAI.
    (
        [output("<answer>A->B\nA-"), {"type": "reasoning", "summary": []}, output(">C\nB->C</answer>")],
        "solved",
    ),
    ([output(TAGGED, "commentary"), output("I give up.", "final_answer")], "no-moves"),
    ([output(TAGGED, "final_answer"), output(f"<answer>{WRONG}</answer>", "commentary")], "solved"),
    ([output(TAGGED), said("Again.", "user"), output("I give up.")], "ambiguous"),
    ([{"type": "function_call", "name": "check", "arguments": DRAFT}], "ambiguous"),
    # lm-eval.
    ([f"So:\n{TAGGED}"], "solved"),
    ([[f"So:\n{TAGGED}"]], "solved"),
    ([f"<think>{DRAFT}"], "cut-off"),
    # One within another.
    ([said(json.dumps([{"text": DRAFT, "thought": True}]))], "no-moves"),
    ([{"index": 0, "message": {**said(WRONG), "reasoning_content": DRAFT}}], "unreadable"),
    ([[said(DRAFT, "user"), said(WRONG)]], "unreadable"),
    # No chats.
    (MOVES, "solved"),
    (RIGHT.split(), "solved"),
    (OBJECTS, "solved"),
    ([{"type": "move", **move, "text": "so"} for move in OBJECTS], "solved"),
    ([{"src": start, "dst": end, "text": "so"} for _, start, end in MOVES], "solved"),
]

PRINTED = [
    (f"[{EXAMPLE}\n {said(RIGHT)}]", "solved"),
    (f"[{EXAMPLE}\n {said(WRONG)}]", "larger-on-smaller"),
    (
        f"[{{'content': array([{THOUGHTS[1]},\n  {text(RIGHT)}],\n  dtype=object), 'role': 'assistant'}}]",
        "solved",
    ),
    (
        f"[ThinkingBlock(thinking={DRAFT!r}, type='thinking'), TextBlock(text={WRONG!r}, type='text')]",
        "larger-on-smaller",
    ),
    (
        f"[HumanMessage(content={DRAFT!r}, id=None), AIMessage(content={WRONG!r}, id=None)]",
        "larger-on-smaller",
    ),
    (repr((EXAMPLE, {**said(RIGHT), "score": float("nan")})), "solved"),
    (repr(EXAMPLE), "no-moves"),
    (repr([EXAMPLE, said(WRONG)])[:-9], "unreadable"),
    (json.dumps([said(DRAFT + " and so", "user")])[:-9], "unreadable"),
    (repr([{"content": DRAFT + " and so", "role": "user"}])[:-22], "unreadable"),
    (json.dumps({"choices": [{"message": said(DRAFT, "user")}]}), "unreadable"),
    (json.dumps({"type": "answer", "moves": MOVES}), "solved"),
]


def call(start, end):
    return {"from": start, "to": end}


def named_call(start, end):
    return {"name": "move", "arguments": call(start, end)}


# One move as a turn, in each provider's form.
TURN_FORMS = [
    lambda start, end: [said(f"<think>{end}->{start}?</think>Next:\n{start}->{end}"), said("OK", "user")],
    lambda start, end: [said(f"<tool_call>{json.dumps(named_call(start, end))}</tool_call>")],
    lambda start, end: [
        {
            **said(None),
            "tool_calls": [{"function": {"name": "move", "arguments": json.dumps(call(start, end))}}],
        },
        said("C->A is legal", "tool"),
    ],
    lambda start, end: [
        said(
            [
                text(f"I move {start} to {end}."),
                {"type": "tool_use", "name": "move", "input": call(start, end)},
            ]
        ),
        said([{"type": "tool_result", "content": "ok"}], "user"),
    ],
    lambda start, end: [
        {"role": "model", "parts": [{"functionCall": {"name": "move", "args": call(start, end)}}]}
    ],
    lambda start, end: [
        {"type": "function_call", "name": "move", "arguments": json.dumps(call(start, end))},
        {"type": "function_call_output", "output": "ok"},
    ],
    lambda start, end: [
        {"type": "ai", "content": "", "tool_calls": [{"name": "move", "args": call(start, end)}]}
    ],
]


def games(*moves):
    return [[EXAMPLE, *(item for move in moves for item in form(*move))] for form in TURN_FORMS]
