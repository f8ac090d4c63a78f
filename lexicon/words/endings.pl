:- encoding(utf8).
% What the ending of a noun or adjective tells. Of several endings that fit, the longest wins.

% plural_ending(Singular, Plural). Any other word adds -s.
plural_ending(ão, ões).
plural_ending(m, ns).
plural_ending(r, res).
plural_ending(z, zes).
plural_ending(aiz, aízes).
plural_ending(juiz, juízes).
plural_ending(al, ais).
plural_ending(el, éis).
plural_ending(il, is).
plural_ending(ol, óis).
plural_ending(ul, uis).
plural_ending(ás, ases).
plural_ending([ês, és], eses).
plural_ending(ís, ises).
plural_ending(aís, aíses).
plural_ending([ós, ôs], oses).
plural_ending(ús, uses).
plural_ending(ty, ties).
plural_ending(by, bies).
plural_ending(dy, dies).
plural_ending(ly, lies).
plural_ending(ry, ries).
plural_ending(ail, ails).
plural_ending(sh, shes).
plural_ending(ach, aches).
plural_ending(tch, tches).
plural_ending(ãozinho, õezinhos).
plural_ending(alzinho, aizinhos).
plural_ending(elzinho, eizinhos).

% The same, after an accent, which shows that the ending is not stressed: órgão, nível, fóssil.
unstressed_plural_ending(ão, ãos).
unstressed_plural_ending([el, il], eis).
unstressed_plural_ending(ol, ois).

% singular_ending(Plural, Singular): the way back, tried in this order for an unknown word.
singular_ending(õezinhos, ãozinho).
singular_ending([ões, ães], ão).
singular_ending(ties, ty).
singular_ending(bies, by).
singular_ending(dies, dy).
singular_ending(shes, sh).
singular_ending(tches, tch).
singular_ending(ns, m).
singular_ending(ais, al).
singular_ending([éis, eis], el).
singular_ending(eis, il).
singular_ending([óis, ois], ol).
singular_ending(uis, ul).
singular_ending(tis, til).
singular_ending(is, i).
singular_ending(is, il).
singular_ending(ares, ar).
singular_ending(eres, er).
singular_ending(ires, ir).
singular_ending(ores, or).
singular_ending(ures, ur).
singular_ending(azes, az).
singular_ending(ezes, ez).
singular_ending([izes, ízes], iz).
singular_ending(ozes, oz).
singular_ending(uzes, uz).
singular_ending(eses, ês).
singular_ending(íses, ís).
singular_ending(s, '').

% feminine_ending(Masculine, Feminine). Any other word has one form for both.
feminine_ending(o, a).
feminine_ending(ão, ona).
feminine_ending(campeão, campeã).
feminine_ending(cirurgião, cirurgiã).
feminine_ending(avô, avó).
feminine_ending(or, ora).
feminine_ending(erior, erior).
feminine_ending(color, color).
feminine_ending(ês, esa).
feminine_ending(três, três).
feminine_ending(eu, eia).
feminine_ending(º, ª).

% diminutive_ending(Diminutive, Base)
diminutive_ending(inho, o).     diminutive_ending(cinho, ço).   diminutive_ending(quinho, co).
diminutive_ending(guinho, go).  diminutive_ending(zinho, '').

% bracketed_ending(Masculine, Feminine): what a word for either gender adds, as in prezado(a).
bracketed_ending([o, e, ''], a).
bracketed_ending([os, es, s], as).
bracketed_ending(ão, ã).
bracketed_ending(º, ª).
bracketed_ending(ºs, ªs).
bracketed_ending([ãos, ães, ões], ãs).

% Suffixes that only feminine forms have: blogueira, tuitadora.
feminine_suffix([eira, dora, tora, sora, óloga, ógrafa, triz]).

% superlative_ending(Ending, Superlative), once accents are dropped. Any other word adds -íssimo.
superlative_ending([a, e, o], íssimo).
superlative_ending([ca, co], quíssimo).
superlative_ending([ga, go], guíssimo).
superlative_ending([ça, ço, z], císsimo).
superlative_ending(eio, eíssimo).
superlative_ending(vel, bilíssimo).
superlative_ending(ão, aníssimo).
superlative_ending(m, níssimo).

% gender_ending(Ending, Class), for a noun that is not listed. Any other ending is masculine.
gender_ending([a, ã, ção, são, xão, dão, stão, nião, gião, dade, tude, gem, ice, ície, ite, ose,
               ise, ase, ese, ipse, pse, ez, triz, nave], feminine).
gender_ending([ema, oma, grama, drama, rama, isma, asma, á, zão, ote], masculine).
gender_ending([ista, nauta, crata, icida, iatra, pata, peuta, atleta, ícola, nte, ense, eiro, ário,
               dor, tor, sor, ólogo, ógrafo, ônomo, ófilo, ano, ino, ês, ando, endo, oso, ivo,
               ico, ado, ido, ável, ível, eu], either).
gender_ending(['0h', '1h', '2h', '3h', '4h', '5h', '6h', '7h', '8h', '9h', h00, h05, h10, h15, h20,
               h25, h30, h35, h40, h45, h50, h55], feminine).
gender_ending([campeão, cirurgião, avô], either).
gender_ending([aceite, leite, site, ódromo, ômetro, ímetro], masculine).

% adjective_suffix(Ending, Kind): suffixes that make adjectives; common ones have one form.
adjective_suffix([ado, ido, ído, oso, ico, íaco, ivo, ário, ório, eiro, ano, ino, eno, udo, ento,
                  erno, esco, neo, reo, ício, ífero, ívoro, uplo, ésimo, íssimo, érrimo, inho,
                  dor, tor, sor, ior, ês, eu, al, vel, il, ular, lar, ear, nte, ense, estre, forme,
                  az, oz, oide], regular).
adjective_suffix([ista, ícola, icida, ocida, crata, glota, nauta], common).

% accented_ending(Bare, Accented): endings that show a word to have lost its accents.
accented_ending(cao, ção).      accented_ending(coes, ções).
accented_ending(ao, ão).        accented_ending(oes, ões).      accented_ending(aes, ães).
accented_ending(avel, ável).    accented_ending(aveis, áveis).
accented_ending(ivel, ível).    accented_ending(iveis, íveis).
accented_ending(ovel, óvel).    accented_ending(oveis, óveis).

% Letters that give a loanword away; # is the edge of the word.
foreign_spelling([k, w, y, sh, th, ph, gh, bb, cc, dd, ff, gg, ll, mm, nn, pp, tt, zz, ee, oo,
                  '#sc', '#sl', '#sm', '#sn', '#sp', '#st', 'b#', 'c#', 'd#', 'f#', 'g#', 'h#',
                  'p#', 't#', 'in#', 'on#', 'ner#', 'ger#', 'per#', 'ster#', 'mer#']).
