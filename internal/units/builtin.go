package units

import (
	"math/big"
	"strings"
	"sync"
)

// Each table lists sizes, each followed by the names of that size. An underscore joins the words of one name.
const (
	pounds   = "£ pound gbp"
	oldMoney = `1/4 farthing; 1/2 halfpenny halfpence; 1 d penny pence pennies old_penny old_pence; 3 threepence;
		4 groat; 6 sixpence; 12 s shilling bob; 24 florin; 30 half-crown; 60 crown; 120 half-sovereign;
		252 guinea gn gns; 240 sovereign ` + pounds
	newMoney = "1 p penny pence pennies new_penny new_pence; 100 " + pounds
	dollars  = "1 ¢ c cent; 5 nickel; 10 dime; 100 $ dollar usd"
	euros    = "1 c cent; 100 € euro eur"

	times = `1/1000000000 ns nanosecond; 1/1000000 µs μs microsecond; 1/1000 ms millisecond; 1 s sec second;
		60 m min minute; 3600 h hr hour; 86400 day; 604800 wk week; 1209600 fortnight`
	years  = "1 mo month; 12 y yr year; 120 decade; 1200 century centuries"
	angles = "1 ″ \" sec second arcsecond; 60 ′ ' min minute arcminute; 3600 ° deg degree"

	// The yard and the pound are the international ones of 1959.
	lengths = `1/1000000 nm nanometre nanometer; 1/1000 µm μm micrometre micrometer micron; 1 mm millimetre millimeter;
		10 cm centimetre centimeter; 1000 m metre meter; 1000000 km kilometre kilometer; 25.4 in inch ″ " ”;
		201.168 link; 304.8 ft foot feet ′ ' ’; 914.4 yd yard; 1828.8 fathom; 5029.2 rod pole perch; 20116.8 ch chain;
		201168 fur furlong; 1609344 mi mile; 1852000 nmi nautical_mile`
	areas = `1/1296 square_inch sq_in; 1/9 square_foot square_feet sq_ft; 1 square_yard sq_yd;
		121/4 pole perch square_pole square_rod; 484 square_chain; 1210 rood; 4840 acre; 3097600 square_mile sq_mi;
		1562500/1306449 square_metre square_meter; 15625000000/1306449 ha hectare`
	masses = `1/1000 mg milligram; 1 g gram gramme; 1000 kg kilo kilogram kilogramme; 1000000 t tonne;
		0.06479891 gr grain; 1.7718451953125 dr dram; 28.349523125 oz ounce; 453.59237 lb pound; 6350.29318 st stone;
		1016046.9088 long_ton; 907184.74 short_ton`
	britishMasses  = masses + "; 12700.58636 qr quarter; 50802.34544 cwt hundredweight; 1016046.9088 ton"
	americanMasses = masses + "; 11339.80925 qr quarter; 45359.237 cwt hundredweight; 907184.74 ton"

	metricVolumes = "1 ml mL millilitre milliliter; 10 cl cL centilitre; 1000 l L litre liter"
	pints         = "1/4 gill; 1 pt pint; 2 qt quart; 8 gal gallon; 16 peck; 64 bushel"
)

var builtIn = sync.OnceValue(func() []Family {
	tables := []string{
		oldMoney, newMoney, dollars, euros, times, years, angles, lengths, areas,
		britishMasses, americanMasses, metricVolumes, pints,
	}
	families := make([]Family, len(tables))
	for i, table := range tables {
		families[i] = Family{}
		for entry := range strings.SplitSeq(table, ";") {
			fields := strings.Fields(entry)
			size, _ := new(big.Rat).SetString(fields[0])
			for _, name := range fields[1:] {
				families[i][strings.ReplaceAll(name, "_", " ")] = size
			}
		}
	}
	return families
})
