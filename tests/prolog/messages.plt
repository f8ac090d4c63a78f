:- encoding(utf8).
:- use_module('../../prolog/front/messages').
:- use_module('../../prolog/front/messages/forms').

form(determiner, ao, agr(3, fem, plur), às).
form(determiner, num, agr(3, fem, sing), numa).
form(determiner, pelo, agr(3, both, sing), 'pelo(a)').
form(determiner, 'buscá-lo', agr(3, fem, plur), 'buscá-las').
form(verb, 'dar-se-á', agr(3, masc, plur), 'dar-se-ão').
form(verb, 'enviou-o', agr(3, fem, plur), 'enviaram-no').
form(verb, reencaminharam, agr(3, masc, sing), reencaminhou).
form(adjective, aprovadas, agr(3, written, sing), aprovada).
form(adjective, isto, agr(3, fem, plur), isto).
form(noun, vítima, agr(3, masc, plur), vítimas).
form(noun, dr, agr(3, fem, plur), dras).

:- begin_tests(messages).

test(word_form, [forall(form(Class, Word, Agreement, Expected)), Form == Expected]) :-
    once(word_form(Class, Word, Agreement, Form)).

test(only_what_changes_is_spelt, Pieces == ['Às', 1, [0, 0, given]]) :-
    Tokens = [ []-word(ao, link(0, open), written(0, ao, capital, none)),
               [space(1)]-field(0, free, lower), []-other(none, end) ],
    once(message_pieces(Tokens-[phrase(noun, agr(3, fem, plur), plain)], Pieces)).

:- end_tests(messages).
