<?xml version="1.0" encoding="Shift_JIS"?>
<room>
<character><data name="character"><data name="common"><data name="name">木箱</data></data></data></character>
<character>
<data name="character">
<data name="common"><data name="name">霧野 澪</data></data>
<data name="detail">
<data name="状態">
<data type="numberResource" currentValue="27" name="HP">27</data>
<data type="numberResource" currentValue="34" name="侵蝕率">300</data>
<data type="numberResource" currentValue="15" name="行動値">100</data>
<data name="ロイス:祖父">1</data>
</data>
<data name="能力">
<data name="【肉体】">2</data>
<data name="【感覚】">6</data>
<data name="【精神】">3</data>
<data name="【社会】">1</data>
<data name="白兵">0</data>
<data name="射撃">4</data>
<data name="意思">3</data>
<data name="運転：二輪">2</data>
<data name="知識:気象">1</data>
</data>
</data>
</data>
<chat-palette dicebot="DoubleCross">
【時雨】：《CR》&《にわか雨》
メジャーアクション / 射撃 / 対決 / 範囲（選択） / 40m
:侵蝕+2+3
({感覚}++2+{DB})dx(-2+{CB})+{射撃}-1+{AB} 判定／～99%／時雨
d10+10+{AtkB} ダメージ／～99%／時雨
(6++{DB})dx(7+{CB})+4++{AB} 判定／100%～159%／時雨
d10+12+1D+{AtkB} ダメージ／100%～159%／時雨
(6+2+{DB})dx(7+{CB})+4-1+{AB} 判定／160%以上／時雨
d10+消費HP+2+{AtkB} ダメージ／160%以上／時雨
</chat-palette>
</character>
</room>
