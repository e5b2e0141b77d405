package calc

import (
	"strings"
	"unicode"

	"github.com/recount/recount/internal/strs"
)

// afterScripts returns the index of the first token from i on that is no part of a script.
func (p *parser) afterScripts(i int) int {
	for p.tokens[i].is("_") || p.tokens[i].is("^") {
		i = p.after(i + 1)
	}
	return i
}

// name reads a letter or a word with its subscript and primes.
func (p *parser) name() string {
	from := p.at
	first := p.next()
	if first.start == first.end { // a raised or lowered letter, as in 2ⁿ
		return first.text
	}
	if p.accept("_") {
		p.at = p.after(p.at)
	}
	for p.sees("′") || p.sees("'") {
		p.next()
	}
	return Name(p.since(from))
}

// greek lists letters, each followed by its names.
const greek = "α alpha,β beta,γ gamma,δ delta,ε epsilon varepsilon ϵ,ζ zeta,η eta,θ theta vartheta ϑ,κ kappa," +
	"λ lambda,μ mu µ,ν nu,ξ xi,π pi,ρ rho,σ sigma,τ tau,φ phi varphi ϕ,χ chi,ψ psi,ω omega,Γ Gamma,Δ Delta," +
	"Θ Theta,Λ Lambda,Σ Sigma,Φ Phi,Ψ Psi,Ω Omega,ℓ ell"

// Name gives one spelling to the name of an unknown, whether a page or a program wrote it:
// x_1, x_{1}, x₁ and x1 are the same, and so are alpha, \alpha and α.
func Name(written string) string {
	if len(written) == 1 && unicode.IsLetter(rune(written[0])) {
		return written
	}
	var name strings.Builder
	for _, t := range lex(written) {
		switch {
		case t.kind == wordToken:
			name.WriteString(greekLetter(t.text))
		case t.is("'"):
			name.WriteString("′")
		case t.kind == numberToken || !strs.Among(t.text, `_ { } ( ) \ `+Open+" "+Close):
			name.WriteString(t.text)
		}
	}
	return name.String()
}

func greekLetter(word string) string {
	if len(word) > 1 {
		for entry := range strings.SplitSeq(greek, ",") {
			if strs.Among(word, entry) {
				letter, _, _ := strings.Cut(entry, " ")
				return letter
			}
		}
	}
	return word
}
