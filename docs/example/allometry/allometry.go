// Package allometry fits a power law to measurements of birds. It stands for the code behind a paper.
package allometry

import (
	"encoding/csv"
	"errors"
	"io"
	"math"
	"strconv"

	"gonum.org/v1/gonum/stat"
)

// A Bird is one row of the data.
type Bird struct {
	Species    string
	Mass, Wing float64 // in grams and millimetres
}

// Read reads a CSV file whose columns are species, mass and wing, under a row of headings.
func Read(r io.Reader) ([]Bird, error) {
	reader := csv.NewReader(r)
	reader.FieldsPerRecord = 3
	rows, err := reader.ReadAll()
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	var birds []Bird
	for _, row := range rows[1:] {
		mass, massErr := strconv.ParseFloat(row[1], 64)
		wing, wingErr := strconv.ParseFloat(row[2], 64)
		if err := errors.Join(massErr, wingErr); err != nil {
			return nil, err
		}
		birds = append(birds, Bird{row[0], mass, wing})
	}
	return birds, nil
}

// A Law says that wing = Factor × mass^Exponent.
type Law struct {
	Factor, Exponent float64
	StdErr           float64 // of the exponent
	R                float64 // the correlation of the logarithms
}

// Fit finds the law by least squares on the logarithms.
func Fit(birds []Bird) Law {
	var x, y []float64
	for _, b := range birds {
		x = append(x, math.Log(b.Mass))
		y = append(y, math.Log(b.Wing))
	}
	intercept, slope := stat.LinearRegression(x, y, nil, false)
	r := stat.Correlation(x, y, nil)
	stdErr := math.Abs(slope) * math.Sqrt((1/(r*r)-1)/float64(len(birds)-2))
	return Law{Factor: math.Exp(intercept), Exponent: slope, StdErr: stdErr, R: r}
}

// Wing returns the length that the law gives a bird of that mass.
func (l Law) Wing(mass float64) float64 { return l.Factor * math.Pow(mass, l.Exponent) }
