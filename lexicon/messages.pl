% preposition(Word)

preposition([a, ante, após, até, com, conforme, contra, de, dentre, desde, durante, em, entre,
    exceto, mediante, para, perante, por, pra, sem, sob, sobre]).

% clause_link(Word): a new clause or conjunct starts at it.

clause_link([caso, como, e, embora, enquanto, mas, nem, onde, ou, pois, porém, porque, quando, que,
    quem, se]).

% keeps_number(Determiner, Number): written in that number, it gives it to the value after it.

keeps_number([algum, ambos, diverso, diversos, dois, inúmero, inúmeros, muito, pouco, quanto, tanto,
    todo, vário, vários], plur).
keeps_number([cada, nenhum], sing).

% degree_word(Word): before an adjective it is an adverb, and does not agree: *muito caras*.

degree_word([bastante, meio, muito, pouco]).

% sentence_mark(Mark): ends a sentence.

sentence_mark(['.', '!', '?']).

% opens_line(Mark): may stand before the first word of a sentence.

opens_line(['-', '–', '—', '•', '(', '[']).

% short_word(Word): the full stop after it ends no sentence. See also abbreviation/3.

short_word([aprox, cód, ex, exma, exmo, ilma, ilmo, máx, mín, n, obs, qtd, ref, un, vs]).

% clipped(Short, Full): a verb as it is spoken, or a form of address. It agrees as the full one does.

clipped(tá, está).      clipped(tava, estava).
clipped(tão, estão).    clipped(tavam, estavam).

clipped(exmo, excelentíssimo).      clipped(exmos, excelentíssimos).
clipped(exma, excelentíssima).      clipped(exmas, excelentíssimas).
clipped(ilmo, ilustríssimo).        clipped(ilmos, ilustríssimos).
clipped(ilma, ilustríssima).        clipped(ilmas, ilustríssimas).

% label_noun(Word): a number after it names a thing, unless a spec makes it a count: *pedido 123*.

label_noun([ano, apartamento, chamado, código, fatura, id, item, lote, modelo, nº, nota, número,
    pedido, processo, protocolo, sala, ticket, turma, versão, voo]).

% abbreviated_title(Noun): its abbreviation agrees with the person: *Sr.*, *Sra.*

abbreviated_title([doutor, professor, senhor]).
