:- encoding(utf8).
:- module(prosa_coordination,
          [ sentence_tree/4,            % +Sentence, +Setting, +Outer, -Tree
            same_thing/2,               % +Phrase, +Other
            definite/1,                 % +Phrase
            sentence_part/2,            % +Sentence, ?Part
            has_part/2                  % +Sentence, ?Part
          ]).

/** <module> Clauses joined by a conjunction, which say what they share once */

:- use_module('../../context').
:- use_module('../../tree').
:- use_module(actions).
:- use_module(building).
:- use_module(determiners).
:- use_module(gapping).
:- use_module(markup).
:- use_module(pronouns).
:- use_module(scope).
:- use_module(series).
:- use_module(simple_clauses).

:- lexicon('syntax/connectives').

conjunction(Name, Word) :-
    once(known(coordinator(Name, Word))).

%!  sentence_tree(+Sentence, +Setting, +Outer, -Tree) is det.
%   As clause_tree/4, for one clause or several.
sentence_tree(Parts, Setting, Outer, Tree) :-
    is_list(Parts),
    !,
    clause_tree(Parts, Setting, Outer, Plain),
    with_markup(Parts, Plain, Tree).
sentence_tree(series(Members, Conjunction), Setting, Outer, Tree) :-
    !,
    sentence_tree(series(Members, Conjunction, []), Setting, Outer, Tree).
sentence_tree(series([First|Members], Conjunction, Options), Setting, Outer, Tree) :-
    !,
    series_link(Conjunction, Options, link(Opening, Last, Mark)),
    sentence_tree(First, Setting, Outer, FirstTree),
    ( Last == none -> Shared = nothing ; Shared = subject ),
    later_clauses(Members, First, Shared, Setting, Outer, Whole),
    ( memberchk(one_verb-_, Options) -> maplist(gapped(FirstTree), Whole, Trees) ; Trees = Whole ),
    coordinated(link(Opening, Last, Mark), [FirstTree|Trees], Joined),
    (   Opening \== none, Members = [Second|_], same_subject(First, Second)
    ->  dependents(Joined, Dependents0),                        % Rui *não só* canta
        maplist(after_subject, Dependents0, Dependents),
        with_dependents(Dependents, Joined, Tree)
    ;   Tree = Joined
    ).
sentence_tree(Joined, Setting, Outer, Tree) :-
    Joined =.. [Name, [First|Members]],
    (   Name \== but, shared_verb(First, Members, Items)
    ->  Shared = verb,
        ( Name == and, negated(Items) -> Conjunction = nem ; conjunction(Name, Conjunction) )
    ;   Shared = subject,
        conjunction(Name, Conjunction)
    ),
    sentence_tree(First, Setting, Outer, FirstTree),
    later_clauses(Members, First, Shared, Setting, Outer, Trees),
    coordinated(Conjunction, [FirstTree|Trees], Whole),
    (   once(sentence_part(Joined, register(Register)))
    ->  with_attribute(register(Register), Whole, Tree)
    ;   Tree = Whole
    ).

after_subject(Node0, Node) :-
    ( relation(Node0, cc) -> with_role(correlative, Node0, Node) ; Node = Node0 ).

later_clauses([], _, _, _, _, []).
later_clauses([Member|Members], Previous, Shared, Setting, Outer, [Tree|Trees]) :-
    Setting = setting(_, Demand, _),
    (   Shared == subject, arg(3, Setting, controlled), same_subject(Previous, Member)
    ->  Unsaid = controlled
    ;   ( Shared == verb ; same_subject(Previous, Member) )
    ->  Unsaid = Shared
    ;   Unsaid = nothing
    ),
    ( Members == [], Shared \== nothing -> Opening = word ; Opening = pause ),
    sentence_tree(Member, setting(Opening, Demand, Unsaid), Outer, Tree),
    later_clauses(Members, Member, Shared, Setting, Outer, Trees).

same_subject(Previous, Parts) :-
    is_list(Previous),
    is_list(Parts),
    \+ memberchk(question(_)-_, Parts),
    subject_phrase(Previous, Phrase, _),
    subject_phrase(Parts, Other, _),
    same_thing(Phrase, Other).

% The verb is said once when every clause has it, and the same kinds of things to say after it.
shared_verb(First, Members, Items) :-
    is_list(First),
    memberchk(action(Action)-_, First),
    unnamed(Action, Items),
    after_verb(First, Kinds),
    Kinds \== [],
    forall(member(Member, Members),
           ( is_list(Member),
             ( same_subject(First, Member) ; \+ subject_phrase(First, _, _),
                                             \+ subject_phrase(Member, _, _) ),
             memberchk(action(Other)-_, Member),
             unnamed(Other, Items),
             voice(First, Voice), voice(Member, Voice),
             \+ memberchk(front(_)-_, Member),
             after_verb(Member, Kinds) )).

after_verb(Parts, Kinds) :-
    voice(Parts, Voice),
    ( Voice == passive -> Object = agent ; Object = patient ),
    \+ ( member(Part-_, Parts), Part =.. [Name, Phrase], memberchk(Name, [Object, recipient]),
         ( lone_pronoun(Phrase, _) ; sub_term(gap(_), Phrase) ) ),
    \+ ( memberchk(question(Question)-_, Parts), Question == Object ),
    findall(Name,
            ( member(Part-_, Parts), functor(Part, Name, 1),
              memberchk(Name, [Object, recipient, adjunct]) ),
            Names),
    sort(Names, All),
    ( memberchk(Object, All) -> Kinds = [Object] ; Kinds = All ).

%!  same_thing(+Phrase, +Other) is semidet.
%   Two phrases are the same thing if they are one id, or equal and definite.
same_thing(named(Id, _), named(Id, _)) :- !.
same_thing(Phrase, Other) :-
    anonymous(Phrase, Plain),
    anonymous(Other, Plain),
    definite(Plain).

anonymous(Term0, Term) :-
    unnamed(Term0, Plain),
    ( compound(Plain) -> mapargs(anonymous, Plain, Term) ; Term = Plain ).

%!  definite(+Phrase) is semidet.
definite(gap(_)) :- !.
definite(and(Members)) :-
    !,
    maplist(definite, Members).
definite(Items) :-
    is_list(Items),
    (   member(det(Word)-_, Items),
        determiner_reading(Word, _, Class, _, _),
        memberchk(Class, [definite, indefinite])
    ->  Class == definite
    ;   member(Marked-_, Items),
        ( Marked = head(Item) -> true ; Item = Marked ),
        definite_item(Item)
    ->  true
    ).

definite_item(name(_)).
definite_item(place(_)).
definite_item(possessor(_)).
definite_item(pronoun(Word)) :-
    \+ memberchk(Word, [alguém, algo]).
definite_item(det(Word)) :-
    determiner_reading(Word, _, Class, _, _),
    memberchk(Class, [possessive, total]).

%!  sentence_part(+Sentence, ?Part) is nondet.
%   Part belongs to Sentence, or to one of the clauses that it joins.
sentence_part(Sentence, Part) :-
    (   is_list(Sentence)
    ->  member(Part-_, Sentence)
    ;   arg(1, Sentence, Members),
        member(Member, Members),
        sentence_part(Member, Part)
    ).

%!  has_part(+Sentence, ?Part) is semidet.
%   The first such Part.
has_part(Sentence, Part) :-
    ( Sentence = [_|_] -> memberchk(Part-_, Sentence) ; once(sentence_part(Sentence, Part)) ).
