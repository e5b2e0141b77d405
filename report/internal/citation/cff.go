package citation

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

type cffFile struct {
	Format      string          `yaml:"cff-version"`
	Message     string          `yaml:"message"`
	Title       string          `yaml:"title"`
	Abstract    string          `yaml:"abstract,omitempty"`
	Authors     []name          `yaml:"authors"`
	Version     string          `yaml:"version,omitempty"`
	Released    string          `yaml:"date-released,omitempty"`
	DOI         string          `yaml:"doi,omitempty"`
	URL         string          `yaml:"url,omitempty"`
	License     string          `yaml:"license,omitempty"`
	Identifiers []cffIdentifier `yaml:"identifiers,omitempty"`
}

type cffIdentifier struct {
	Type        string `yaml:"type"`
	Value       string `yaml:"value"`
	Description string `yaml:"description"`
}

// commonLicenses are SPDX identifiers. The format allows no other kind of name.
const commonLicenses = `0BSD AGPL-3.0-only AGPL-3.0-or-later Apache-2.0 BSD-2-Clause BSD-3-Clause BSL-1.0
	CC-BY-3.0 CC-BY-4.0 CC-BY-NC-4.0 CC-BY-NC-ND-4.0 CC-BY-NC-SA-4.0 CC-BY-ND-4.0 CC-BY-SA-3.0 CC-BY-SA-4.0 CC0-1.0
	EPL-2.0 EUPL-1.2 GFDL-1.3-only GFDL-1.3-or-later GPL-2.0-only GPL-2.0-or-later GPL-3.0-only GPL-3.0-or-later ISC
	LGPL-2.1-only LGPL-2.1-or-later LGPL-3.0-only LGPL-3.0-or-later LPPL-1.3c MIT MIT-0 MPL-2.0 ODbL-1.0 Unlicense Zlib`

// cffDOI is the schema's pattern, which some true DOIs do not match.
const cffDOI = `^10\.\d{4,9}(\.\d+)?/[A-Za-z0-9:/_;\-.()\[\]\\]+$`

// CFF is the work as a CITATION.cff, in version 1.2.0 of that format. What the
// format has no field for, such as a year without a day, goes in the abstract.
func (w Work) CFF() ([]byte, error) {
	file := cffFile{
		Format: "1.2.0", Message: "If you use these results, please cite them as below.",
		Title: w.Title, Authors: w.names(), Version: w.Version, URL: w.URL,
	}
	if len(file.Authors) == 0 {
		file.Authors = []name{{Literal: "Anonymous"}} // the format demands one
	}
	date := w.Date
	if parts := w.dateParts(); len(parts) == 3 {
		file.Released = fmt.Sprintf("%04d-%02d-%02d", parts[0], parts[1], parts[2])
		date = ""
	}
	license := w.License
	for id := range strings.FieldsSeq(commonLicenses) {
		if strings.EqualFold(id, strings.ReplaceAll(w.License, " ", "-")) {
			file.License = id
			license = ""
		}
	}
	chapterOf := prefixed("A chapter of ", w.Book)
	file.Abstract = sentences(chapterOf, w.Locator, prefixed("Dated ", date), prefixed("Licence: ", license))
	if regexp.MustCompile(cffDOI).MatchString(w.DOI) {
		file.DOI = w.DOI
	} else if w.DOI != "" {
		file.Identifiers = append(file.Identifiers, cffIdentifier{"url", w.Address(), "The DOI " + w.DOI})
	}
	if w.Fingerprint != "" {
		meaning := strings.TrimSpace("The fingerprint of the text, code, data and results, by recount " + w.Recount)
		file.Identifiers = append(file.Identifiers, cffIdentifier{"other", w.Fingerprint, meaning})
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(file), encoder.Close())
	return out.Bytes(), err
}
