:- encoding(utf8).
:- module(prosa_synonyms, [read_groups/2, check_synonyms/2]).

/** <module> Thesauri of Prolog facts, and which synonyms can stand for a word */

:- use_module('../context').
:- use_module('../errors').
:- use_module('../morphology').
:- use_module('../morphology/letters').
:- use_module('../morphology/word_classes').
:- use_module(reading).

:- lexicon('syntax/verbs').

%!  read_groups(+Text, -Groups) is det.
%   Kind-Words for each synonyms/2 fact in Text, which is read as data.
read_groups(Text, Groups) :-
    fact_rows(Text, group, Groups).

group(synonyms(Kind, Words), _, Kind-Words) :-
    is_list(Words),
    maplist(atom, Words),
    !,
    Kinds = [noun, verb, adj, adv],
    ( atom(Kind), memberchk(Kind, Kinds) -> true ; refuse_unknown('part of speech', Kind, Kinds) ).
group(_, _, _) :-
    refuse("expected a fact such as synonyms(noun, [carro, viatura]), with capitals in quotes", []).

%!  check_synonyms(+Query, -Verdicts) is det.
%   Query is q(Kind, Lemma, Synonyms), each Synonym-Listed, where Listed is its kind in the
%   thesaurus, or `any`. Verdicts says of each whether it can stand for Lemma.
check_synonyms(q(Kind, Lemma, Synonyms), Verdicts) :-
    maplist(verdict(Kind, Lemma), Synonyms, Verdicts).

verdict(Kind, Lemma, Synonym-Listed, @(Verdict)) :-
    (   \+ function_word(Lemma),
        \+ function_word(Synonym),
        ( Listed == any -> can_be(Kind, Synonym) ; true ),
        alike(Kind, Listed, Lemma, Synonym)
    ->  Verdict = true
    ;   Verdict = false
    ).

function_word(Word) :- known(irreplaceable(Word)).
function_word(Word) :- known(copula(Word)).
function_word(Word) :- known(impersonal(Word)).

% A noun for people must still tell a man from a woman. A thesaurus without parts of speech also
% mixes things with people: carro, condutor.
alike(noun, Listed, Noun, Synonym) :-
    noun_reading(Noun, _, Gender, _),
    noun_reading(Synonym, _, NewGender, NewNumber),
    ( Listed == any -> NewNumber == either ; true ),
    (   Gender == either
    ->  NewGender == either
    ;   Listed == any
    ->  NewGender \== either
    ;   true
    ).
alike(adj, _, _, Synonym) :-
    adjective_reading(Synonym, _, either, either).
alike(verb, _, Verb, Synonym) :-
    infinitive_form(Synonym),
    \+ sub_atom(Synonym, _, _, _, ' '),
    ( known(pronominal(Verb)) -> known(pronominal(Synonym)) ; \+ known(pronominal(Synonym)) ).
alike(adv, _, _, _).
