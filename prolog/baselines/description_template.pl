:- encoding(utf8).
:- module(prosa_description_template,
          [ template_slots/2            % +Dictionary-Referent, -Slots
          ]).

/** <module> What the statistical system of Lucena, Pereira and Paraboni (2010) chooses from

The template fixes the order of phrases and knows no agreement: each slot offers every phrase in
both genders, and a language model has to find a combination that agrees.
*/

:- use_module(description_dcg).
:- use_module('../front/descriptions/phrases').

%!  template_slots(+DictionaryAndReferent, -Slots) is det.
%   Kind-Fillers for each slot, from left to right. Kind is `determiner`, `noun` or `modifier`. A
%   filler is Text-Gender, where Gender is `masc`, `fem` or `any`.
template_slots(Dictionary-Referent, Slots) :-
    findall(Kind-Fillers, slot(Dictionary, [[]], Referent, Kind, Fillers), Slots).

% A preposition shares the slot of the article that it contracts with.
slot(Dictionary, Openings, referent(Article, Head, Properties, Landmarks), Kind, Fillers) :-
    head_phrases(Dictionary, Head, Heads),
    Heads = [Usual|_],
    phrase(head(Usual, _-Number), _),
    (   Kind = determiner,
        fillers(opened(Article, Number), Openings, Fillers)
    ;   Kind = noun,
        fillers(noun, Heads, Fillers)
    ;   Kind = modifier,
        modifiers(Dictionary, apart, Properties, Modifiers),
        member(_-Phrases, Modifiers),
        fillers(modified(Number), Phrases, Fillers)
    ;   nth1(Position, Landmarks, Relation-Landmark),
        ( Position == 1 -> Link = [] ; Link = [word(e, e, cconj, [])] ),
        prepositions(Dictionary, Relation, Prepositions),
        findall(Words, ( member(P, Prepositions), phrase(( Link, preposition(P) ), Words) ), Links),
        slot(Dictionary, Links, Landmark, Kind, Fillers)
    ).

opened(Article, Number, Opening, Gender) --> Opening, determiner(Article, Gender-Number).
noun(Phrase, Gender) --> head(Phrase, Gender-_).
modified(Number, Phrase, Gender) --> modifier(Phrase, Gender-Number).

fillers(Rule, Phrases, Fillers) :-
    findall(Filler, ( member(Phrase, Phrases), filler(Rule, Phrase, Filler) ), Repeated),
    list_to_set(Repeated, Fillers).

filler(Rule, Phrase, Filler) :-
    findall(Text-Gender,
            ( member(Gender, [masc, fem]),
              phrase(call(Rule, Phrase, Gender), Words),
              spelt(Words, Text)
            ),
            Forms),
    ( Forms = [Same-masc, Same-fem] -> Filler = Same-any ; member(Filler, Forms) ).
