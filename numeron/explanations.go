package numeron

import "github.com/asobi/asobi/internal/phrase"

// What a [Language] says of calls. None of it asks the player to know what a mean is:
// a small loss is told as the calls that ten games would save. Japanese counts calls in 手, as board games do.

// What a call did.
var (
	narrowedDown = phrase.Text{En: "{call} left {after} of {before} possibilities", Ja: "{call}で、候補は{before}通りから{after}通りになりました"}
	toldNothing  = phrase.Text{En: "{call} told you nothing new", Ja: "{call}では、新しく分かったことがありません"}
	foundAmong   = phrase.Text{En: "{number} was the secret, found among {before} possibilities", Ja: "{number}で、{before}通りの候補の中から当てました"}
	foundTheLast = phrase.Text{En: "{number} was the one possibility left, and you found it", Ja: "最後に残った候補の{number}を、きちんと当てました"}

	couldNotWin    = phrase.Text{En: "{number} could not be the secret", Ja: "{number}は、当たる可能性のないコールでした"}
	overlookedClue = phrase.Text{En: "{number} could not be the secret: an earlier answer, {clue}, had ruled it out", Ja: "{number}は前の{clue}と合わないので、当たる可能性はありませんでした"}
)

// How it was chosen.
var (
	noneBetter      = phrase.Text{En: "no call was better", Ja: "最善のコールです"}
	bestProbe       = phrase.Text{En: "but as a way to narrow things down, no call was better", Ja: "それでも、候補を絞るには最善のコールです"}
	noneFoundBetter = phrase.Text{En: "no better call was found", Ja: "これよりよいコールは見つかりませんでした"}
	onlyOneLeft     = phrase.Text{En: "only {best} was left, and calling it would have won", Ja: "候補は{best}だけだったので、それをコールすれば当たりでした"}
	barelyBetter    = phrase.Text{En: "{best} was better, but only just", Ja: "{best}のほうがよいコールでしたが、差はごくわずかです"}

	betterInTenGames = phrase.Text{En: "{best} was better: over 10 games from here, it would save about {inTen} {inTen|call|calls}",
		Ja: "{best}のほうがよいコールでした。同じ場面が10回あれば、合わせて{inTen}手ほど得をします"}
	betterByCalls = phrase.Text{En: "{best} was better: it would win about {lost} {lost|call|calls} sooner",
		Ja: "{best}なら、{lost}手ほど早く当てられる見込みでした"}
	whyAProbe       = phrase.Text{En: "{best} cannot win by itself, but its answer tells more", Ja: "{best}自体は当たりませんが、候補をうまく絞れます"}
	whyAnotherProbe = phrase.Text{En: "{best} cannot win either, but its answer tells more", Ja: "{best}も当たりませんが、候補をもっとうまく絞れます"}

	verdictEstimated = phrase.Text{En: "this verdict is an estimate", Ja: "この評価は概算です"}
)

// How its answer fell.
var (
	lucky       = phrase.Text{En: "the answer was a lucky one", Ja: "運のよい結果でした"}
	unlucky     = phrase.Text{En: "the answer was an unlucky one", Ja: "運の悪い結果でした"}
	veryLucky   = phrase.Text{En: "the answer was very lucky, and saved about {luck} {luck|call|calls}", Ja: "とても運のよい結果で、{luck}手ほど得をしました"}
	veryUnlucky = phrase.Text{En: "the answer was very unlucky, and cost about {luck} {luck|call|calls}", Ja: "とても運の悪い結果で、{luck}手ほど損をしました"}
)

// The closing line.
var (
	nothingToReview = phrase.Text{En: "there is no call to review", Ja: "振り返るコールがありません"}

	skillPerfect       = phrase.Text{En: "skill: every call was as good as any", Ja: "腕前：すべて最善のコールでした"}
	skillNearlyPerfect = phrase.Text{En: "skill: every call was the best, or very nearly", Ja: "腕前：どのコールも、ほぼ最善でした"}
	skillLost          = phrase.Text{En: "skill: you made the best call {perfect} {perfect|time|times} out of {calls}, and lost about {loss} calls in all",
		Ja: "腕前：最善のコールは{calls}手中{perfect}手で、損は合わせて約{loss}手分でした"}

	luckGood = phrase.Text{En: "luck: the answers saved you about {luck} calls", Ja: "運：ついていて、約{luck}手分の得でした"}
	luckBad  = phrase.Text{En: "luck: the answers cost you about {luck} calls", Ja: "運：ついておらず、約{luck}手分の損でした"}
	luckEven = phrase.Text{En: "luck: about even", Ja: "運：ふつうでした"}

	keyChoice        = phrase.Text{En: "call {turn} mattered most: {best} was better than {number}", Ja: "分かれ目は{turn}手目で、{number}より{best}のほうがよいコールでした"}
	keyLuckyAnswer   = phrase.Text{En: "call {turn} mattered most: {number} got a lucky answer", Ja: "分かれ目は{turn}手目の{number}で、運に恵まれました"}
	keyUnluckyAnswer = phrase.Text{En: "call {turn} mattered most: {number} got an unlucky answer", Ja: "分かれ目は{turn}手目の{number}で、運に恵まれませんでした"}

	summaryEstimated = phrase.Text{En: "some of this is estimated", Ja: "一部は概算です"}
)

// Advice.
var (
	adviceCertain   = phrase.Text{En: "{number} is the secret", Ja: "{number}で当たりです"}
	adviceCandidate = phrase.Text{En: "{number} may be the secret", Ja: "{number}は、当たる可能性のあるコールです"}
	adviceProbe     = phrase.Text{En: "{number} cannot be the secret, but its answer narrows things down", Ja: "{number}は当たりませんが、候補を絞るのに役立ちます"}

	callsNeeded     = phrase.Text{En: "with good play, expect to win in about {calls} calls, this one included", Ja: "うまく続ければ、このコールを含めてあと{calls}手ほどで当たります"}
	callsEstimated  = phrase.Text{En: "as a rough estimate, good play wins in about {calls} calls, this one included", Ja: "概算では、このコールを含めてあと{calls}手ほどで当たります"}
	leavesAtMost    = phrase.Text{En: "at worst it leaves {count} {count|possibility|possibilities}", Ja: "運が悪くても、候補は{count}通りまで減ります"}
	leavesAbout     = phrase.Text{En: "expect it to leave about {count} {count|possibility|possibilities}", Ja: "候補は{count}通りほどになる見込みです"}
	answersPossible = phrase.Text{En: "it can get {count} {count|answer|different answers}", Ja: "答えは{count}種類に分かれます"}
)

// Clues, and which to doubt.
var (
	itemAlone    = phrase.Text{En: "{item}", Ja: "「{item}」"}
	itemAnswered = phrase.Text{En: "{item} ({answer})", Ja: "「{item}（{answer}）」"}
	cardIs       = phrase.Text{En: "the {card} card is {digit}", Ja: "{card}は{digit}"}
	noCardIs     = phrase.Text{En: "no card is {digit}", Ja: "{digit}はなし"}
	spreadIs     = phrase.Text{En: "largest minus smallest is {slash}", Ja: "差は{slash}"}

	numberedClue  = phrase.Text{En: "{clue} (clue {turn})", Ja: "{turn}番目の{clue}"}
	checkSuspects = phrase.Text{En: "if it is right, look for the mistake in {suspects}", Ja: "これが正しければ、{suspects}に間違いがないか確かめてください"}
	noOneSuspect  = phrase.Text{En: "no single earlier clue explains that, so check this one first", Ja: "前の手がかりを1つ直すだけでは説明がつかないので、まずこの結果を確かめてください"}
)
