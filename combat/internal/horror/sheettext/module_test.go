package sheettext

import (
	"strings"
	"testing"
)

const overseer = `# 码头工头
# 基本能力，体积：7
# 力量：11 耐力：6 敏捷：4
# 感知：4  智力：2  操控：2
# 决心：3  沉着：3  风度：2
# 肉搏：5（擒抱）
# 白刃：6（钩）
# 侦查：2
# 能力：厚皮、擒拿2、嗓门
# 厚皮：3点天生防御
# 装备：4/2盔甲（2DR/魔法）、5L货钩（魔法）
# 攻击：11（+2）力量+2传奇+6（+1）白刃+5武器=23（+3）
# 防御：4基础+4盔甲+3天生+2修行=13（+1）+6格挡=19（+1）  2DR/魔法
# 擒抱检定：11（+2）力量+2传奇+5（+1）肉搏+2专长=20（+3）
# 陆行速度：25米
# 习性：不离开码头
# 事件卡：
# 涨潮：所有人获得盲视
`

func Test12_8AModulesNPC(t *testing.T) {
	e := readOne(t, overseer)
	hasFields(t, e, "size: 7, speed: 25, skills: {brawl: 5, weaponry: 6, investigation: 2}, specialties: {brawl: [擒抱], weaponry: [钩]}, "+
		"weapons: [{name: 货钩, skill: weaponry, attribute: strength, damage: 5, grade: lethal, traits: [magic], pool: 23, bonus: 3}], "+
		"defence: 4, armor: 4/2, protection: {natural: 3, 修行: 2}, final_defence: 13/11, defence_bonus: 1, parry: 6, dr: [2/magic], "+
		"extra_dice: {grapple: 1}, note: 擒拿2. 嗓门. 习性：不离开码头")
	tells(t, e, ":12: bestiary.wrong_sum(码头工头, 攻击, 24, 23)")
}

func Test12_8WhatCannotBeHeldIsReported(t *testing.T) {
	e := readOne(t, strings.NewReplacer("6（+1）白刃", "6（+1）肉搏", "=20（+3）", "=20（+5）", "=19", "=18").Replace(overseer))
	tells(t, e, "bestiary.other_level(码头工头, 肉搏, 6, 5)", "bestiary.other_bonus(码头工头, 擒抱检定, 5, 3)", "bestiary.wrong_sum(码头工头, 防御, 19, 18)")
}
