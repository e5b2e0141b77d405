module example.org/birds

go 1.26

require gonum.org/v1/gonum v0.16.0
