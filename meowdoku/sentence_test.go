package meowdoku_test

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func TestSentences(t *testing.T) {
	row, column, region := unitsOf(meowdoku.Row, 0)[0], unitsOf(meowdoku.Column, 2)[0], unitsOf(meowdoku.Region, 1)[0]
	type units = []meowdoku.Unit
	rows, regions := unitsOf(meowdoku.Row, 2, 3), unitsOf(meowdoku.Region, 0, 1, 2)
	var diagonal []meowdoku.Cell
	for i := range 20 {
		diagonal = append(diagonal, cellOf(i, i))
	}
	for _, test := range []struct {
		step              meowdoku.Step
		english, japanese string
	}{
		{
			meowdoku.Step{Technique: meowdoku.LastCell, Cats: cellsOf(0, 2), Units: units{region}},
			"The blue region has only one cell left, so its cat goes at row 1 column 3.",
			"青のエリアで残っているマスは1つだけなので、ネコは1行3列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.CatRulesOut, Because: cellsOf(0, 2), Units: units{row, column, unitsOf(meowdoku.Region, 4)[0]}},
			"The cat at row 1 column 3 rules out the rest of its row, its column and region E, and the cells that touch it.",
			"1行3列にネコがいるので、同じ行・同じ列・エリアEのマスと、ネコのまわりのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionInLine, Units: units{region, column}},
			"The blue region has cells left only in column 3, so cross out the other regions' cells in that column.",
			"青のエリアの残りのマスは、すべて3列目にあります。ネコは必ずそのどれかに入るので、同じ列でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.LineInRegion, Units: units{row, region}},
			"Row 1 has cells left only in the blue region, so cross out that region's cells in other rows.",
			"1行目の残りのマスは、すべて青のエリアにあります。ネコは必ずそのどれかに入るので、同じエリアでも、ほかの行のマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: cellsOf(1, 0, 1, 2, 3, 0), Units: units{region}},
			"A cat on any of the 3 red crosses (such as row 2 column 1) would rule out every cell left in the blue region, so cross out those cells.",
			"赤い×のマス（2行1列など3マス）のどこにネコを置いても、青のエリアのネコの置き場所がなくなります。だから、これらのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: diagonal, Units: units{row}},
			"A cat on any of the 20 red crosses (such as row 1 column 1) would rule out every cell left in row 1, so cross out those cells.",
			"赤い×のマス（1行1列など20マス）のどこにネコを置いても、1行目のネコの置き場所がなくなります。だから、これらのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: append(unitsOf(meowdoku.Region, 0, 1), unitsOf(meowdoku.Row, 1, 2)...)},
			"The pink and blue regions have cells left only in rows 2 and 3, and their cats fill those 2 rows, so cross out the other regions' cells in those rows.",
			"ピンクと青のエリアの残りのマスは、すべて2・3行目にあります。そこに入るネコでこの2行が埋まるので、同じ行でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.LinesInRegions, Units: append(unitsOf(meowdoku.Column, 0, 1, 2, 5), unitsOf(meowdoku.Region, 2, 3, 4, 25)...)},
			"Columns 1 to 3 and 6 have cells left only in regions C, D, E and Z, and their cats fill those 4 regions, so cross out those regions' cells in other columns.",
			"1〜3・6列目の残りのマスは、すべてエリアC・D・E・Zにあります。そこに入るネコでこの4つのエリアが埋まるので、同じエリアでも、ほかの列のマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.TwoUnits, Crosses: cellsOf(3, 3, 4, 0), Units: units{region, row}},
			"A cat at row 4 column 4 or row 5 column 1 would leave the blue region and row 1 only cells that rule each other out, so cross out those cells.",
			"4行4列と5行1列のどちらにネコを置いても、青のエリアと1行目には互いにぶつかるマスしか残らず、両方にはネコを置けません。だから、これらのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Contradiction, Because: cellsOf(4, 4), Units: units{region}, Chain: make([]meowdoku.Step, 2)},
			"Suppose a cat at row 5 column 5: 2 steps later the blue region would have no cell left, so cross out row 5 column 5.",
			"5行5列にネコを置いたと仮定すると、2手先で青のエリアのネコの置き場所がなくなります。だから、5行5列は×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Supposed: true, Crosses: diagonal[:3], Units: units{row}},
			"Under this supposition, a cat on any of the 3 blue crosses (such as row 1 column 1) would rule out every cell left in row 1, so those cells would be out.",
			"この仮定では、青い×のマス（1行1列など3マス）のどこにネコを置いても、1行目のネコの置き場所がなくなります。だから、これらのマスには置けなくなります。",
		}, {
			meowdoku.Step{Technique: meowdoku.LastCell, Supposed: true, Cats: cellsOf(0, 2), Units: units{row}},
			"Under this supposition, row 1 has only one cell left, so its cat would go at row 1 column 3.",
			"この仮定では、1行目で残っているマスは1つだけなので、ネコは1行3列に入ることになります。",
		}, {
			meowdoku.Step{Technique: meowdoku.LastCell, Cats: cellsOf(0, 2, 0, 4), Units: units{row}, Counts: []int{2}},
			"Row 1 needs 2 more cats and has only 2 cells left, so cats go at row 1 columns 3 and 5.",
			"1行目にはあと2匹必要で、残っているマスも2つだけなので、ネコは1行3・5列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.CatRulesOut, Because: cellsOf(0, 2)},
			"Cats never touch, so cross out the cells around the cat at row 1 column 3.",
			"ネコどうしは隣り合えないので、1行3列のネコのまわりのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.CatRulesOut, Because: cellsOf(0, 2), Units: units{row, region}, Counts: []int{0, 0}},
			"The cat at row 1 column 3 fills row 1 and the blue region, so cross out the rest of them, and the cells that touch the cat.",
			"1行3列のネコで1行目と青のエリアのネコがそろったので、その残りのマスと、ネコのまわりのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: append(units{region}, rows...), Counts: []int{2, 1, 1}},
			"The blue region needs 2 more cats and has cells left only in rows 3 and 4, which take just 2 more, so cross out the other regions' cells in those rows.",
			"青のエリアにはあと2匹必要で、残りのマスはすべて3・4行目にあります。そこもあと2匹で埋まるので、同じ行でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: cellsOf(4, 2), Units: units{region}, Counts: []int{2}, Limits: []meowdoku.Limit{{Unit: column, Cats: 2}}},
			"Column 3 takes only 2 more cats. The blue region needs 2 more cats, and a cat at row 5 column 3 would leave it too little room, so cross out that cell.",
			"3列目はあと2匹までです。青のエリアにはあと2匹必要ですが、5行3列にネコを置くと、置き場所が足りなくなります。だから、そのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Cats: cellsOf(4, 2), Units: units{region}, Counts: []int{3}},
			"The blue region needs 3 more cats, and its other cells have too little room, so a cat goes at row 5 column 3.",
			"青のエリアにはあと3匹必要で、ほかのマスだけでは入りきらないので、ネコは5行3列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.Squeeze, Crosses: cellsOf(4, 2), Units: rows, Counts: []int{2, 1}, Blocks: make([][]meowdoku.Cell, 3)},
			"Rows 3 and 4 need 3 more cats: one in each of their last 3 blocks of 2×2. A cat at row 5 column 3 would empty a block, so cross out that cell.",
			"3・4行目にはあと3匹必要で、残りは2×2の枠3個分なので、どの枠にも1匹ずつ入ります。5行3列にネコを置くと、枠が1つつぶれるので、そのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Squeeze, Cats: cellsOf(2, 2), Units: rows, Counts: []int{2, 1}, Blocks: make([][]meowdoku.Cell, 3)},
			"Rows 3 and 4 need 3 more cats: one in each of their last 3 blocks of 2×2. One block has only one cell, so a cat goes at row 3 column 3.",
			"3・4行目にはあと3匹必要で、残りは2×2の枠3個分なので、どの枠にも1匹ずつ入ります。1マスだけの枠があるので、ネコは3行3列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.Counting, Crosses: diagonal[:3], Units: slices.Concat(rows, regions), Counts: []int{2, 2, 2, 1, 2}},
			"Rows 3 and 4 need 4 more cats and the pink and blue regions can supply only 2+1=3, so region C has at least 1 of its last 2 there. That rules out the 3 red crosses (such as row 1 column 1).",
			"3・4行目にはあと4匹必要ですが、ピンクと青のエリアで入るのは2+1=3匹までなので、エリアCの残り2匹のうち1匹以上がそこに入ります。その邪魔になる赤い×のマス（1行1列など3マス）には置けません。",
		}, {
			meowdoku.Step{Technique: meowdoku.Counting, Cats: cellsOf(4, 2), Units: units{regions[0], row, region}, Counts: []int{1, 2, 2}},
			"Row 1 takes only 2 more cats and the pink region must put 1 there, so the blue region has at least 1 of its last 2 elsewhere. That leaves no choice: a cat goes at row 5 column 3.",
			"1行目のあと2匹のうち1匹はピンクのエリアの分なので、青のエリアの残り2匹のうち1匹以上はその外に入ります。ほかに入れようがないので、ネコは5行3列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.Counting, Supposed: true, Crosses: cellsOf(4, 2), Units: units{row, regions[0], region}, Counts: []int{2, 1, 1}},
			"Under this supposition, row 1 needs 2 more cats and the pink region can supply only 1, so the blue region has its last 1 there. That would rule out row 5 column 3.",
			"この仮定では、1行目にはあと2匹必要ですが、ピンクのエリアで入るのは1匹までなので、青のエリアの残り1匹がそこに入ります。その邪魔になる5行3列には置けなくなります。",
		}, {
			meowdoku.Step{Technique: meowdoku.Counting, Crosses: cellsOf(0, 2), Units: units{regions[0], region, row}, Counts: []int{1, 1, 2}},
			"For want of room elsewhere, the pink and blue regions must put 1+1=2 cats in row 1, which takes just 2 more, so cross out the other regions' cells in that row.",
			"ピンクと青のエリアは、外に入りきらない1+1=2匹を1行目に置きます。そこはあと2匹で埋まるので、同じ行でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.TwoUnits, Crosses: cellsOf(4, 2), Units: units{region, row}, Counts: []int{1, 2}},
			"The blue region needs 1 more cat and row 1 needs 2, and a cat at row 5 column 3 would leave no room for both, so cross out that cell.",
			"青のエリアにはあと1匹、1行目にはあと2匹必要ですが、5行3列にネコを置くと、両方は満たせません。だから、そのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.TwoUnits, Cats: cellsOf(0, 2), Units: units{region, row}, Counts: []int{2, 1}},
			"The blue region needs 2 more cats and row 1 needs 1, and their other cells have no room for both, so a cat goes at row 1 column 3.",
			"青のエリアにはあと2匹、1行目にはあと1匹必要で、ほかのマスだけでは両方を満たせないので、ネコは1行3列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.Contradiction, Because: cellsOf(4, 4), Units: units{region}, Counts: []int{2}, Limits: []meowdoku.Limit{{Unit: row, Cats: 1}}},
			"Suppose a cat at row 5 column 5: at once the blue region would need 2 more cats and have too little room, so cross out row 5 column 5. By then row 1 takes only 1 more cat.",
			"5行5列にネコを置いたと仮定すると、すぐに青のエリアに残りの2匹が入らなくなります。だから、5行5列は×です。その時点で1行目はあと1匹までです。",
		}, {
			meowdoku.Step{Technique: meowdoku.Reveal, Cats: cellsOf(1, 1)},
			"No short reasoning helps here, so take this from the solution: a cat goes at row 2 column 2.",
			"ここは短い手順では解けないので、答えを1つだけ明かします。ネコは2行2列に決まります。",
		}, {
			meowdoku.Step{Technique: 99, Cats: cellsOf(1, 1), Crosses: cellsOf(0, 0, 2, 2)},
			"A cat goes at row 2 column 2. Cross out row 1 column 1 and row 3 column 3.",
			"ネコは2行2列に決まります。1行1列、3行3列は×です。",
		},
		{meowdoku.Step{Technique: 99, Crosses: slices.Repeat(diagonal, 2)}, "Cross out the 40 red crosses (such as row 1 column 1).", "赤い×のマス（1行1列など40マス）は×です。"},
		{meowdoku.Step{Technique: meowdoku.LineInRegion, Crosses: cellsOf(0, 0), Units: units{region, row}}, "Cross out row 1 column 1.", "1行1列は×です。"},
		{meowdoku.Step{Technique: meowdoku.RegionsInLines, Crosses: cellsOf(0, 0), Units: units{region, region, row, column}}, "Cross out row 1 column 1.", "1行1列は×です。"},
		{meowdoku.Step{}, "There is nothing to mark.", "印を付けるマスはありません。"},
	} {
		got := []string{meowdoku.English.Sentence(test.step, []string{"pink", "blue"}), meowdoku.Japanese.Sentence(test.step, []string{"ピンク", "青", ""})}
		if diff := cmp.Diff([]string{test.english, test.japanese}, got); diff != "" {
			t.Errorf("%v (-want +got):\n%s", test.step.Technique, diff)
		}
	}
}

// The longest names are those of a board with no colours, and the longest lists are of every other line.
func TestSentencesStayShort(t *testing.T) {
	alike := slices.Repeat([]color.RGBA{{R: 0xA8, G: 0xD0, B: 0xD8, A: 255}}, meowdoku.MaxSize)
	for k := 2; k < meowdoku.MaxSize; k++ {
		var some, scattered []int
		for i := range k {
			some, scattered = append(some, i), append(scattered, i*3/2+9)
		}
		regions, rows, cells := unitsOf(meowdoku.Region, some...), unitsOf(meowdoku.Row, scattered...), cellsOf(slices.Concat(scattered, scattered)...)
		counts, limits := slices.Repeat([]int{6}, 2*k), slices.Repeat([]meowdoku.Limit{{Unit: regions[0], Cats: 2}}, k/2)
		for _, s := range []meowdoku.Step{
			{Technique: meowdoku.RegionsInLines, Units: slices.Concat(regions, rows)},
			{Technique: meowdoku.LinesInRegions, Units: slices.Concat(rows, regions)},
			{Technique: meowdoku.TwoUnits, Units: regions[:2], Crosses: cells},
			{Technique: meowdoku.TwoUnits, Units: regions[:2], Counts: counts[:2], Crosses: cells, Limits: limits},
			{Technique: meowdoku.TwoUnits, Units: regions[:2], Counts: counts[:2], Cats: cells},
			{Technique: meowdoku.LinesInRegions, Units: slices.Concat(rows, regions), Counts: counts[:2*k]},
			{Technique: meowdoku.Squeeze, Units: rows[:2], Counts: counts[:2], Blocks: make([][]meowdoku.Cell, 12), Crosses: cells, Limits: limits},
			{Technique: meowdoku.Counting, Units: slices.Concat(rows, regions), Counts: counts[:2*k], Cats: cells[:1]},
			{Technique: meowdoku.Counting, Units: slices.Concat(regions[1:], rows, regions[:1]), Counts: counts[:2*k], Crosses: cells},
			{Technique: meowdoku.Counting, Units: slices.Concat(regions, rows), Counts: counts[:2*k], Crosses: cells},
			{Technique: meowdoku.Contradiction, Units: regions[:1], Counts: counts[:1], Because: cells[:1], Limits: limits},
		} {
			s.Supposed = true
			if got := meowdoku.English.Sentence(s, meowdoku.English.ColorNames(alike)); len(strings.Fields(got)) > 45 {
				t.Errorf("over 45 words: %s", got)
			}
			if got := meowdoku.Japanese.Sentence(s, meowdoku.Japanese.ColorNames(alike)); utf8.RuneCountInString(got) > 110 {
				t.Errorf("over 110 characters: %s", got)
			}
		}
	}
}

// A Step may come from JSON, with anything in its fields.
func TestAnyStepPrints(t *testing.T) {
	rng, cells := rand.New(rand.NewPCG(4, 4)), cellsOf(-1, 0, 0, 99, 0, math.MaxInt, 1, 1)
	units := []meowdoku.Unit{{Kind: -1}, {Kind: meowdoku.Region, Index: -1}, {Kind: meowdoku.Region, Index: 26}, {}}
	for technique := meowdoku.LastCell - 1; technique <= meowdoku.Reveal+1; technique++ {
		for range 500 {
			rng.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
			s := meowdoku.Step{Technique: technique, Units: units[:rng.IntN(5)], Because: cells[:rng.IntN(3)], Crosses: cells[:rng.IntN(5)], Cats: cells[:rng.IntN(4)/2]}
			if rng.IntN(2) == 0 {
				s.Counts, s.Blocks = rng.Perm(len(s.Units)+rng.IntN(5)/4), make([][]meowdoku.Cell, rng.IntN(2))
				s.Limits, s.Supposed = []meowdoku.Limit{{Unit: units[3]}}, rng.IntN(2) == 0
			}
			if got := s.String() + meowdoku.Japanese.Sentence(s, []string{"赤"}); !strings.HasSuffix(got, "。") || strings.Contains(got, "{") {
				t.Fatalf("%#v prints as %q", s, got)
			}
		}
	}
}

// A step that lacks what its technique documents gets no reason, which could be a wrong one.
func TestAMalformedStepOnlySaysItsMarks(t *testing.T) {
	one, two := cellsOf(0, 0), cellsOf(0, 0, 2, 2)
	row, column, region := unitsOf(meowdoku.Row, 0)[0], unitsOf(meowdoku.Column, 2)[0], unitsOf(meowdoku.Region, 1)[0]
	type units = []meowdoku.Unit
	blocks := [][]meowdoku.Cell{one}
	for _, s := range []meowdoku.Step{
		{Technique: meowdoku.LastCell, Units: units{row}, Crosses: one},
		{Technique: meowdoku.LastCell, Units: units{row}, Cats: one, Counts: []int{1, 1}},
		{Technique: meowdoku.CatRulesOut, Units: units{row, column, region, row}, Because: one, Crosses: one},
		{Technique: meowdoku.CatRulesOut, Because: two, Crosses: one},
		{Technique: meowdoku.RegionInLine, Units: units{row, column}, Crosses: one},
		{Technique: meowdoku.LineInRegion, Units: units{row, region, row}, Crosses: one},
		{Technique: meowdoku.Blocking, Units: units{row}},
		{Technique: meowdoku.Blocking, Units: units{row}, Counts: []int{2}},
		{Technique: meowdoku.Blocking, Units: units{row}, Cats: one, Supposed: true},
		{Technique: meowdoku.Squeeze, Units: units{row, row, region}, Blocks: blocks, Crosses: one},
		{Technique: meowdoku.Squeeze, Units: units{row, column}, Blocks: blocks, Crosses: one},
		{Technique: meowdoku.Squeeze, Units: units{row, row}, Crosses: one},
		{Technique: meowdoku.Squeeze, Units: units{row, row}, Blocks: blocks},
		{Technique: meowdoku.Counting, Units: units{region, row}, Counts: []int{1, 1}},
		{Technique: meowdoku.Contradiction, Units: units{row}, Because: two, Crosses: one},
		{Technique: meowdoku.Reveal, Cats: two},
	} {
		want := meowdoku.Step{Technique: 99, Cats: s.Cats, Crosses: s.Crosses, Supposed: s.Supposed}
		if diff := cmp.Diff(want.String(), s.String()); diff != "" {
			t.Errorf("%#v (-want +got):\n%s", s, diff)
		}
	}
}

// Long names crowd out first the cells, then the regions' names, and only then the lines' numbers.
func TestALongSentenceGivesUpDetailInTurn(t *testing.T) {
	regions := func(n int) []meowdoku.Unit { return unitsOf(meowdoku.Region, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)[:n] }
	rows := unitsOf(meowdoku.Row, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	one, two := cellsOf(0, 0), cellsOf(0, 0, 2, 2)
	lastCell := meowdoku.Step{Technique: meowdoku.LastCell, Units: regions(1), Cats: one}
	blocking := meowdoku.Step{Technique: meowdoku.Blocking, Units: regions(1), Counts: []int{2}, Crosses: two}
	limited := meowdoku.Step{Technique: meowdoku.Blocking, Units: regions(1), Counts: []int{2}, Cats: cellsOf(0, 0, 2, 2, 4, 4), Limits: []meowdoku.Limit{{Unit: rows[0], Cats: 1}}}
	for _, test := range []struct {
		step   meowdoku.Step
		length int // of each name
		want   string
	}{
		{lastCell, 200, "あのエリアで残っているマスは1つだけなので、ネコは1行1列に"},
		{blocking, 43, "1行1列と3行3列のどちらに"},
		{blocking, 44, "赤い×の2マスのどこに"},
		{limited, 45, "までです。あのエリアにはあと2匹必要で、ほかのマスだけでは入りきらないので、ネコは図の3マスに"},
		{meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: slices.Concat(regions(9), rows[:9])}, 9, "9つのエリアの残りのマスは、すべて1〜9行目に"},
		{meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: slices.Concat(regions(10), rows)}, 9, "10個のエリアの残りのマスは、すべて1〜10行目に"},
		{meowdoku.Step{Technique: meowdoku.Counting, Units: slices.Concat(regions(2), rows[:1]), Counts: []int{1, 1, 2}, Crosses: one}, 50, "2つのエリアは、外に入りきらない2匹を1行目に"},
		{meowdoku.Step{Technique: meowdoku.Counting, Units: slices.Concat(rows[:1], regions(2)), Counts: []int{2, 1, 1}, Crosses: two}, 50, "その邪魔になる赤い×の2マスには"},
	} {
		name := strings.Repeat("あ", test.length)
		got := meowdoku.Japanese.Sentence(test.step, slices.Repeat([]string{name}, 10))
		if !strings.Contains(strings.ReplaceAll(got, name, "あ"), test.want) {
			t.Errorf("got %s, of %d characters, want %s in it", got, utf8.RuneCountInString(got), test.want)
		}
	}
	for words, want := range map[int]string{14: "row 1 column 1 or row 3 column 3", 15: "the 2 red crosses"} {
		if got := meowdoku.English.Sentence(blocking, []string{strings.Repeat("very ", words) + "red"}); !strings.Contains(got, want) {
			t.Errorf("got %s, of %d words, want %s in it", got, len(strings.Fields(got)), want)
		}
	}
}

func TestARegionWithNoLetterGoesByNumber(t *testing.T) {
	for index, want := range map[int]string{-1: "region #-1", 25: "region Z", 26: "region #26"} {
		if got := unitsOf(meowdoku.Region, index)[0].String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
