:- encoding(utf8).
:- module(prosa_adverb_slots,
          [ verb_adverb_slot/5,         % +Node, +Head, +Setting, -Role, -Key
            phrase_adverb_slot/5        % +Node, +Head, +Setting, -Role, -Key
          ]).

/** <module> The place of an adverb in a verb group, or beside an adjective or a noun */

:- use_module('../context').
:- use_module('../grammar/negation').
:- use_module('../memo').
:- use_module('../tree').

:- lexicon('syntax/adverbs').

%!  verb_adverb_slot(+Node, +Head, +Setting, -Role, -Key) is semidet.
%   Fails for an adverb of a predicate itself (é *muito* alta). No adverb moves in a clause with a
%   clitic, whose place depends on theirs.
verb_adverb_slot(Node, Head, Setting, Role, Key) :-
    lemma(Node, Adverb),
    usual_place(Adverb, Place),
    findall(Lemma, ( dependent(Head, advmod, Each), in_verb_group(Each), lemma(Each, Lemma) ), All),
    voice(Head, Voice),
    (   Voice == copular, known(qualifies_predicate(Adverb))    % é *quase* unânime
    ->  Role = adverb, Key = 0-2
    ;   exception(Adverb, Place, All, Role, Key)
    ->  true
    ;   once(place_role(Place, Voice, Setting, All, Role)),
        listed_at(adverb_place(Adverb, Place), Position),
        once(nth1(Rank, [early, negative, manner, unlisted, late], Place)),
        Key = Rank-Position
    ),
    ( tag(Head, verb) -> true ; memberchk(Role, [early_adverb, negation]) ).

usual_place(Adverb, Place) :-
    (   known(adverb_place(Adverb, Listed)) -> Place = Listed
    ;   negative_adverb(Adverb) -> Place = negative
    ;   Place = unlisted
    ).

in_verb_group(Adverb) :-
    \+ ( stated_role(Adverb, Role), memberchk(Role, [adjunct, front, late_adjunct, question_word,
                                                     early_adjunct, early_aside, inner_aside,
                                                     middle_aside, late_aside]) ).

voice(Head, Voice) :-
    (   (   has_dependent(Head, cop)
        ;   dependent(Head, xcomp, Predicate),
            \+ tag(Predicate, verb),
            \+ ( stated_role(Predicate, Role), Role \== predicate )
        )
    ->  Voice = copular
    ;   feature(Head, verbform(part)), \+ feature(Head, voice(act))
    ->  Voice = passive
    ;   Voice = active
    ).

exception(Adverb, negative, All, adverb, 0-0) :-                % não saiu *nunca*
    \+ memberchk(Adverb, [não, nem]),
    memberchk(não, All).
exception(sempre, _, All, negation, 9-0) :-                     % nem *sempre* sai
    memberchk(nem, All).
exception(Adverb, _, All, adverb, 0-1) :-                       % não sai *sempre*
    memberchk(Adverb, [sempre, mais]),
    member(Other, All),
    negative_adverb(Other).

place_role(early, _, _, _, early_adverb).
place_role(negative, _, _, _, negation).
place_role(manner, passive, _, All, manner) :-
    \+ ( member(Other, All), \+ known(adverb_place(Other, _)) ).   % feito *muito* rapidamente
place_role(unlisted, _, clause, All, free_adverb) :-
    \+ ( member(Other, All), known(intensifier(Other)) ).
place_role(_, _, _, _, adverb).

%!  phrase_adverb_slot(+Node, +Head, +Setting, -Role, -Key) is det.
%   *ainda não muito mais* alta; *só* o menino; *só* no Brasil; a casa *ali*.
phrase_adverb_slot(Node, Head, Setting, Role, Key) :-
    lemma(Node, Adverb),
    (   known(before_phrase(Adverb)), \+ tag(Head, adv)
    ->  Place = early
    ;   usual_place(Adverb, Place)
    ),
    (   tag(Head, noun), known(like_adjective(Adverb)), has_dependent(Head, det)
    ->  Role = stated_before, Key = 0
    ;   known(after_measure(Adverb)), ( tag(Head, noun) ; tag(Head, num) )
    ->  Role = loose_word
    ;   Setting == phrase, has_dependent(Head, case), focuses(Place, Head), \+ bounds(Adverb, Head)
    ->  Role = focus
    ;   ( tag(Head, adj) ; tag(Head, adv) )
    ->  Role = degree, Key = Rank-Position,
        once(nth1(Rank, [early, negative, late, unlisted, manner], Place)),
        (   Adverb == bem                                       % *bem* mais alta
        ->  Position = 2
        ;   listed_at(adverb_place(Adverb, Place), Position)
        )
    ;   Place == late
    ->  Role = loose_word
    ;   Setting == phrase
    ->  Role = prelude
    ;   Role = manner                                           % é *apenas* um menino
    ).

% It precedes the preposition, unless it bounds a number: *só* em casa, but em *só* dois dias.
focuses(Place, Head) :-
    \+ has_dependent(Head, nummod),
    tag(Head, Tag),
    (   memberchk(Tag, [noun, propn, pron])
    ->  Place \== late
    ;   memberchk(Place, [early, negative]),
        ( Tag == adv ; attribute(Head, frozen(yes)) )
    ).

bounds(Adverb, Head) :-
    known(bounds(Adverb)),
    ( Word = Head ; dependent(Head, det, Word) ),
    lemma(Word, Lemma),
    known(quantifies(Lemma)).
