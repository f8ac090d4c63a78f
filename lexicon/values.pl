% gender_word(Word, Gender): how a table may state a person's gender, or that it is a firm's row.

gender_word([f, fem, feminino, feminina, feminine, female, mulher, ela], fem).
gender_word([m, masc, masculino, masculina, masculine, male, h, homem, ele], masc).
gender_word([x, n, nb, o, i, outro, outros, other, both, neutro, 'não binário', 'não-binário',
    'não informado', 'prefiro não informar', indefinido, ignorado, unknown], both).
gender_word([pj, empresa, 'pessoa jurídica'], firm).

% set_noun(Noun): it names one thing, though *e* joins its parts (*kit xampu e sabonete*).

set_noun([combo, conjunto, dupla, jogo, kit, pacote, par]).

% closing_abbreviation(Word): a name may end in it, and its full stop then ends the sentence too.

closing_abbreviation(['cia.', 'co.', 'corp.', 'etc.', 'inc.', 'jr.', 'ltd.', 'ltda.', 's.a.']).

% status_adverb(Word): it may stand before the adjective of a status: *não pago*.

status_adverb([ainda, bem, já, mal, muito, não, pouco, quase, recém]).

% name_abbreviation(Word): it has no vowel, but is no acronym.

name_abbreviation([dr, jr, sr]).

% kept_capitals(Word): it stays in capitals inside a name.

kept_capitals([eireli, epp, ii, iii, iv, ix, me, mei, 's.a', 's.a.', 's/a', vi, vii, viii, xi,
    xii, xv]).

% samples(Role, Values, Feminine): a preview's values, in each gender and number, and some that
% are all feminine, to go together.

samples(noun, [pedido, encomenda, produtos, mercadorias], [encomenda, fatura, assinatura]).
samples([person, name], ['Paulo', 'Ana', 'Darci', ['Ana', 'Beatriz']], ['Ana', 'Beatriz', 'Clara']).
samples(place, ['Ceará', 'Bahia', 'Estados Unidos', 'São Paulo'], ['Bahia', 'Paraíba']).
samples(adjective, [aprovado], []).
samples(label, [texto], []).
