:- encoding(utf8).
:- use_module('../../prolog/front/messages').
:- use_module('../../prolog/front/messages/links').

:- begin_tests(links).

decided(Rows, Sorted) :-
    links([Rows], [Decisions]),
    msort(Decisions, Sorted).

% O {x} foi Participle, of which the network links only the last.
notice(Role, Participle, Gender,
       [ row(1, 2, det, word(o, det, [gender(masc), number(sing)]), open([])),
         row(2, 4, 'nsubj:pass', field(x, Role), open([])),
         row(3, 4, 'aux:pass', word(foi, aux, [number(sing), person(3), verbform(fin)]), open([])),
         row(4, 0, root, word(Participle, verb, [gender(Gender), number(sing), verbform(part)]),
             proposed(x, 0.9)) ]).

test(certain_links_are_added,
     Decisions == [link(1, x, determiner), link(3, x, verb), link(4, x, adjective)]) :-
    notice(noun, enviado, masc, Rows),
    decided(Rows, Decisions).

test(a_word_that_disagrees_is_vetoed, Decisions == [vetoed(4, x), link(1, x, determiner)]) :-
    notice(noun, enviada, fem, Rows),
    decided(Rows, Decisions).

test(nothing_agrees_with_a_label, Decisions == []) :-
    notice(label, enviado, masc, Rows),
    decided(Rows, Decisions).

:- end_tests(links).
