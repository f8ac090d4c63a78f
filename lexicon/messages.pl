% preposition(Word)

preposition([a, ante, após, até, com, conforme, contra, de, dentre, desde, durante, em, entre,
    exceto, mediante, para, perante, por, pra, sem, sob, sobre]).

% clause_link(Word): a new clause or conjunct starts at it.

clause_link([caso, como, e, embora, enquanto, mas, nem, onde, ou, pois, porém, porque, quando, que,
    quem, se]).

% keeps_number(Determiner, Number): written in that number, it sets the number of the value after it.

keeps_number([algum, ambos, diverso, diversos, dois, inúmero, inúmeros, muito, pouco, quanto, tanto,
    todo, vário, vários], plur).
keeps_number([cada, nenhum], sing).

% degree_word(Word): before an adjective it is an adverb, and does not agree: *muito caras*.

degree_word([bastante, meio, muito, pouco]).

% compares_with(Word, Others): it is a determiner, unless it pairs with one of the others.

compares_with(quanto, [tanto, tão]).
compares_with(tanto, [como, quanto]).

% sentence_mark(Mark): ends a sentence.

sentence_mark(['.', '!', '?']).

% opens_line(Mark): may stand before the first word of a sentence.

opens_line(['-', '–', '—', '•', '(', '[']).

% short_word(Word): the full stop after it ends no sentence. See also abbreviation/3.

short_word([aprox, cód, ex, máx, mín, n, obs, qtd, ref, un, vs]).

% gender_word(Word, Gender): how a table may state a person's gender.

gender_word([f, fem, feminino, feminina, feminine, female, mulher, ela], fem).
gender_word([m, masc, masculino, masculina, masculine, male, h, homem, ele], masc).
gender_word([x, n, nb, o, i, outro, outros, other, neutro, 'não binário', 'não-binário',
    'não informado', 'prefiro não informar', indefinido, ignorado, unknown], both).

% samples(Kind, Values): what a preview fills a field with, in each gender and number.

samples(noun, [pedido, encomenda, produtos, mercadorias]).
samples(name, ['Paulo', 'Ana', 'Darci', ['Ana', 'Beatriz']]).
samples(place, ['Ceará', 'Bahia', 'Estados Unidos', 'São Paulo']).
samples(text, [texto]).
samples(code, [12345]).

% field_word(Word, Kind): a preview takes a field with this word in its name to hold that kind.

field_word([n, qtd, qtde, quantidade, total, count, num], number).
field_word([id, codigo, cod, numero, ano, protocolo], code).
field_word([nome, name, quem, cliente, usuario, user, pessoa, aluno, autor, paciente, candidato,
    remetente, destinatario, vendedor, motorista], name).
field_word([data, date, prazo, vencimento], date).
field_word([hora, horario], time).

% clipped(Short, Full): a verb as it is spoken. It agrees as the full one does.

clipped(tá, está).      clipped(tava, estava).
clipped(tão, estão).    clipped(tavam, estavam).

% label_noun(Word): a number after it names a thing, and counts nothing: *pedido 123 cancelado*.

label_noun([ano, apartamento, chamado, código, fatura, id, item, lote, modelo, nº, nota, número,
    pedido, processo, protocolo, sala, ticket, turma, versão, voo]).

% set_noun(Noun): it names one thing, though *e* joins its parts (*kit xampu e sabonete*).

set_noun([combo, conjunto, dupla, jogo, kit, pacote, par]).

% closing_abbreviation(Word): a name may end in it, and its full stop then ends the sentence too.

closing_abbreviation(['cia.', 'co.', 'corp.', 'etc.', 'inc.', 'jr.', 'ltd.', 'ltda.', 's.a.']).

% abbreviated_title(Noun): its abbreviation agrees with the person: *Sr.*, *Sra.*

abbreviated_title([doutor, professor, senhor]).
