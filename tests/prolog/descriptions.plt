:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../prolog/baselines/description_dcg', [description_text/2]).
:- use_module('../../prolog/front/descriptions/noun_phrase').
:- use_module('../../prolog/baselines/description_template').

:- begin_tests(descriptions).

dictionary([ phrase([type = lamp], [noun(luminária)]),
             phrase([type = rug], [noun(tapete)]),
             phrase([colour = black], [adj(preto)]),
             phrase([row = '1'], [pp('em cima')]),
             phrase([side = left], [pp('à esquerda')]),
             phrase([row = '1', side = left], [pp('no canto')]),
             relation(near, 'perto de')
           ]).

test(the_grammar_agrees_and_contracts, Text == 'o tapete preto perto da luminária preta') :-
    dictionary(Dictionary),
    Lamp = referent(definite, type = lamp, [colour = black], []),
    description_text(Dictionary-referent(definite, type = rug, [colour = black], [near-Lamp]), Text).

test(the_template_knows_no_agreement,
     all(Fillers == [[um-masc, uma-fem], [tapete-masc], [preto-masc, preta-fem]])) :-
    dictionary(Dictionary),
    template_slots(Dictionary-referent(indefinite, type = rug, [colour = black], []), Slots),
    member(_-Fillers, Slots).

test(a_noun_phrase_joins_attributes, Phrase == [det(definite), noun(tapete), pp('no canto')]) :-
    dictionary(Dictionary),
    noun_phrase(Dictionary, referent(definite, type = rug, [side = left, row = '1'], []), Phrase).

:- end_tests(descriptions).
