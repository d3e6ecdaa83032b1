package words

// LabelList is what labels.txt holds. A test that rewrites the file sets it before the first match.
var LabelList = &labelList

// LabelGap stands for a space there.
const LabelGap = labelGap
