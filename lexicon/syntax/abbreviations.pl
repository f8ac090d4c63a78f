% abbreviation(Lemma, Singular, Plural): what Abbr=Yes makes of a word.

abbreviation(senhor, 'sr.', 'srs.').           abbreviation(senhora, 'sra.', 'sras.').
abbreviation(doutor, 'dr.', 'drs.').           abbreviation(doutora, 'dra.', 'dras.').
abbreviation(professor, 'prof.', 'profs.').    abbreviation(professora, 'profa.', 'profas.').
abbreviation(engenheiro, 'eng.', 'engs.').     abbreviation(dom, 'd.', 'd.').
abbreviation(são, 's.', 's.').                 abbreviation(júnior, 'jr.', 'jr.').

abbreviation(número, nº, nºs).                 abbreviation(artigo, 'art.', 'arts.').
abbreviation(página, 'pág.', 'págs.').         abbreviation(século, 'séc.', 'sécs.').
abbreviation(telefone, 'tel.', 'tels.').       abbreviation(editora, 'ed.', 'ed.').
abbreviation(pergunta, 'p.', 'p.').            abbreviation(resposta, 'r.', 'r.').
abbreviation(rua, 'r.', 'r.').                 abbreviation(avenida, 'av.', 'avs.').
abbreviation(alameda, 'al.', 'als.').          abbreviation(companhia, 'cia.', 'cias.').

abbreviation(quilômetro, km, km).              abbreviation(metro, m, m).
abbreviation(centímetro, cm, cm).              abbreviation(milímetro, mm, mm).
abbreviation(quilograma, kg, kg).              abbreviation(grama, g, g).
abbreviation(tonelada, t, t).                  abbreviation(hectare, ha, ha).
abbreviation(hora, h, h).                      abbreviation(minuto, min, min).
abbreviation(segundo, s, s).                   abbreviation(para, pra, pra).

abbreviation('segunda-feira', segunda, segundas).  abbreviation('terça-feira', terça, terças).
abbreviation('quarta-feira', quarta, quartas).     abbreviation('quinta-feira', quinta, quintas).
abbreviation('sexta-feira', sexta, sextas).        abbreviation(sábado, 'sáb.', 'sáb.').
abbreviation(domingo, 'dom.', 'dom.').

% full_stop_after(Word, Meaning): after most words of abbreviation/3, a full stop is part of the
% `abbreviation`. These are the others of that kind, and those after which it is an `end`.

full_stop_after([ex, exma, exmo, ilma, ilmo, nº], abbreviation).
full_stop_after([cia, cias, dom, jr], end).
