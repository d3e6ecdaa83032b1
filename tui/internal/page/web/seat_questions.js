// There is a dialog for each kind of question, and one for rolling or typing dice. None depends on the verb.

import { word } from "./dom.js";
import { answerStage, closeDialog, enterAtStage, leaveStage, lookAhead, seatDialog } from "./seat_dialog.js";
import { seatButton, seatField, seatForm, seatLines, seatPart } from "./seat_parts.js";

/** @import { Frame } from "./types.js" */
/** @import { Choice, Panel, Question, Reply, Stage } from "./seat_types.js" */

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @returns {Panel}
 */
export function stagePanel(stage, frame) {
  const { question, roll } = stage.reply;
  const dialogs = { one: pickOnePanel, many: pickManyPanel, number: typingPanel, text: typingPanel, place: placePanel };
  return {
    top: [
      seatButton("back", leaveStage, word("go_back")),
      seatPart("h3", "", question?.title ?? roll?.purpose ?? stage.label),
      ...(seatDialog.stages.length > 1 ? [seatButton("cancel", closeDialog, word("cancel"))] : []),
    ],
    notes: outlookLines(stage.outlook ?? stage.reply),
    ...(question ? dialogs[question.kind](stage, question, frame) : lastStepPanel(stage)),
  };
}

/** @param {Reply} reply */
function outlookLines({ notes, odds, risks = [], caution, refusal }) {
  return [...seatLines("caution", [refusal, caution, ...risks]), ...seatLines("odds", odds), ...seatLines("", notes)];
}

/**
 * @param {Choice} choice
 * @param {Frame} frame
 */
function choiceText({ label, detail, odds, barred }, frame) {
  const figure = frame.figures.find(({ name }) => name === label);
  return seatPart(
    "span",
    figure?.side ?? "",
    figure && seatPart("small", "health", figure.health),
    seatPart("b", "", label),
    odds && seatPart("small", "odds", odds),
    detail && seatPart("small", "", detail),
    barred && seatPart("small", "why", barred),
  );
}

/**
 * @param {Stage} stage
 * @param {Question} question
 * @param {Frame} frame
 * @returns {Panel}
 */
function pickOnePanel(stage, { choices = [], optional }, frame) {
  const list = choices.map((choice) => {
    const button = seatButton("choice", () => answerStage(stage, [choice.value]), choiceText(choice, frame));
    return Object.assign(button, { value: choice.value, disabled: Boolean(choice.barred) });
  });
  return { list, foot: optional ? [seatButton("quiet", () => answerStage(stage, []), word("go_without"))] : [] };
}

/**
 * A barred choice can still be ticked, since a power that is refused alone may be allowed in a combo.
 * @param {Stage} stage
 * @param {Question} question
 * @param {Frame} frame
 * @returns {Panel}
 */
function pickManyPanel(stage, { choices = [], optional }, frame) {
  const list = choices.map((choice) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", value: choice.value });
    box.checked = stage.answer.includes(choice.value);
    box.addEventListener("change", () => {
      const others = stage.answer.filter((value) => value !== choice.value);
      setAnswer(stage, box.checked ? [...others, choice.value] : others);
    });
    return seatPart("label", choice.barred ? "choice barred" : "choice", box, choiceText(choice, frame));
  });
  return { list, foot: [confirmForm(stage, optional)] };
}

/**
 * @param {Stage} stage
 * @param {Question} question
 * @returns {Panel}
 */
function typingPanel(stage, { kind, title, optional }) {
  const field = seatField({
    name: "answer",
    label: title,
    value: stage.answer[0] ?? "",
    numeric: kind === "number",
    required: !optional,
    onInput: (value) => {
      stage.answer = value.trim() ? [value.trim()] : [];
    },
  });
  return { foot: [seatForm(word("confirm"), () => answerStage(stage, stage.answer), field).form] };
}

/**
 * @param {Stage} stage
 * @param {Question} question
 * @param {Frame} frame
 * @returns {Panel}
 */
function placePanel(stage, { choices = [], optional, reach }, frame) {
  const shortcuts = choices.map(({ label, value }) => {
    const button = Object.assign(seatPart("button", "", label), { type: "button", value });
    button.addEventListener("click", () => setPlace(stage, value));
    return button;
  });
  const chosen = stage.answer.length > stage.via.length;
  const form = confirmForm(stage, optional);
  // Waypoints steer round engagements. On a plan, a move finds its own way.
  if (frame.engagements && reach > 0) {
    const keepWaypoint = () => {
      stage.via.push(stage.answer[0]);
    };
    form.prepend(Object.assign(seatButton("via quiet", keepWaypoint, word("via_here")), { disabled: !chosen }));
  }
  const hint = chosen ? undefined : stage.via.length > 0 ? word("tap_onward") : word("tap_map");
  return {
    list: [seatPart("div", "places", ...shortcuts)],
    notes: [...seatLines("", [hint]), ...outlookLines(stage.outlook ?? stage.reply)],
    foot: [form],
  };
}

/**
 * @param {Stage} stage
 * @param {string} place as "x,y"
 */
export function setPlace(stage, place) {
  setAnswer(stage, [place, ...stage.via]);
}

/**
 * Holds an answer for the player to confirm, and shows what it would lead to.
 * @param {Stage} stage
 * @param {string[]} answer
 */
function setAnswer(stage, answer) {
  stage.answer = answer;
  seatDialog.complaint = "";
  seatDialog.onChange();
  lookAhead(stage);
}

/**
 * @param {Stage} stage
 * @param {boolean} [optional]
 */
function confirmForm(stage, optional) {
  const empty = stage.answer.length === 0;
  const ends = stage.outlook ? stage.outlook.command : stage.reply.question?.kind === "place";
  const label = empty && optional ? word("go_without") : ends ? word("confirm") : word("go_on");
  const { form, submit } = seatForm(label, () => answerStage(stage, stage.answer));
  submit.disabled = empty ? !optional : Boolean(stage.outlook?.refusal);
  return form;
}

/**
 * Rolls on the page or takes what was rolled, with a card's cost. With neither to ask, it confirms a caution.
 * @param {Stage} stage
 * @returns {Panel}
 */
function lastStepPanel(stage) {
  const { roll, cost } = stage.reply;
  /**
   * @param {"roll" | "cost"} name
   * @param {string} label
   */
  const field = (name, label) => {
    const onInput = (/** @type {string} */ value) => {
      stage.entry[name] = value;
    };
    return seatField({ name, label, value: stage.entry[name], numeric: true, required: name === "roll", onInput });
  };
  const send = () => enterAtStage(stage, stage.entry);
  const costField = cost ? [field("cost", cost.title)] : [];
  if (!roll) return { foot: [seatForm(word("confirm"), send, ...costField).form] };

  const list = [...seatLines("pool", [roll.pool]), ...seatLines("modifiers", [roll.modifiers])];
  const rollHere = (/** @type {string} */ look) => seatButton(`roll-here ${look}`, () => enterAtStage(stage, { ...stage.entry, roll: "" }), word("roll_here"));
  if (stage.typing) {
    const { form } = seatForm(word("send"), send, field("roll", roll.wanted), ...costField);
    return { list, foot: roll.rollable ? [form, rollHere("quiet")] : [form] };
  }
  const startTyping = () => {
    stage.typing = true;
  };
  return { list, foot: [...costField, rollHere("obvious"), seatButton("own-roll quiet", startTyping, word("own_roll"))] };
}
