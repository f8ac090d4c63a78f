:- encoding(utf8).
:- module(prosa_message_heads,
          [ opening_words/2,            % +Words-Specs, -Opening
            later_word/2,               % +Word-Expected, -Later
            next_state/2                % +Traits-State, -Step
          ]).

/** <module> Reading a name or a product's title word by word

In real data nearly every title is new, but its words are not. Most take their shape from their
first word or two, and the later words only follow. Each predicate here is given no more than that,
or a word's traits alone, so Python may keep the answer. It is `longer` if the opening must take in
this word too, and `whole` if the text must be read all together.
*/

:- use_module('../../context').
:- use_module('../../index').
:- use_module('../../memo').
:- use_module('../../morphology').
:- use_module('../../morphology/compounds').
:- use_module('../../morphology/letters').
:- use_module('../../morphology/modifiers').
:- use_module('../../morphology/name_genders').
:- use_module('../../morphology/name_parts').
:- use_module('../../morphology/text_values').
:- use_module('../../text').
:- use_module(texts).
:- use_module(words, [determiner_form/4]).

%!  opening_words(+Words-Specs, -Opening) is det.
%   Opening is [Shape, Texts, State, Expected, Partners]. A text that is not 0 goes on with the
%   later words, of which those that agree change their number. Partners are the keys of the later
%   words that could make the text one that the lexicon lists.
opening_words(Words-Specs, Opening) :-
    Words = [First|Others],
    atomic_list_concat(Words, ' ', Text),
    (   memo(lists_all_phrases),
        bare_word(First, '', _, ''),
        \+ ( member(Word, Others), ( joins(Word) ; key_words(Word, Keys), ends_name(Word, Keys) ) ),
        opening_shape(Text, Specs, Shape, Texts),
        Shape = phrase(Kind, _, _),
        once(opens(Kind, First, Specs))
    ->  (   first_state(Shape, Words, Specs, Texts, State)
        ->  state_expects(State, Expected),
            findall(Partner, ( State \== unread, partner(Kind, Words, Partner) ), Partners),
            Opening = [text(Shape), Texts, text(State), Expected, Partners]
        ;   Opening = longer
        )
    ;   Opening = whole
    ).

first_state(phrase(person, _, _), [First|_], Specs, _, State) :-
    ( stated_person(First, Specs) -> State = unread ; State = fixed ).
first_state(phrase(noun, agr(_, Gender, Number), _), Words, Specs, Texts, State) :-
    opening_state(Words, Own),
    ( ( Texts = [_, _, 0, 0] ; stated_feature(Specs) ) -> Shown = none ; Shown = Gender-Number ),
    Words = [First|_],
    ( memberchk(noun, Specs), is_common(First) -> Kind = common ; Kind = maybe_a_firm ),
    ( Own == fixed -> State = fixed ; State = noun(Kind, Shown, Own) ).

state_expects(State, Expected) :-
    ( State = noun(_, _, Own) -> expected(Own, Expected) ; Expected = State ).

partner(Kind, Words, Partner) :-
    member(Word, Words),
    (   Form = Word
    ;   Kind == noun, ends_in(Word, [s, 'S']), noun_reading(Word, Form, _, _)
    ),
    key_words(Form, [Key|_]),
    indexed(listed_partner, Key, Partners),
    member(Partner, Partners).

%!  later_word(+Word-Expected, -Later) is det.
%   Later is [Traits, Key, Other], where Other is the word in its other number, should it agree.
%   Expected is as in expected/2, `fixed` if no word can agree, or `unread` if, besides, no word of
%   two or more letters alone can matter.
later_word(Word-Expected, [text(Traits), Key, Other]) :-
    key_words(Word, Keys),
    ( last(Keys, Last) -> partner_key(Last, Key) ; Key = '' ),
    (   ( ends_name(Word, Keys) ; memberchk(Expected, [fixed, unread]), parts_names(Word) )
    ->  Traits = whole, Other = Word
    ;   ( memberchk(Expected, [fixed, unread]) -> Own = [] ; word_traits(Expected, Word, Own) ),
        findall(Trait, own_trait(Word, Keys, Trait), Traits, Own),
        ( Expected == any, once(shown(Own, _)) -> other_number(Word, Other) ; Other = Word )
    ).

own_trait(Word, _, determiner) :- determiner_form(Word, _, _, _).
own_trait(_, Keys, tail) :- once(( member(Key, Keys), known(name_tail(Key, _)) )).

parts_names(Word) :-
    ( joins(Word) -> true ; ends_with(Word, ',') ).

joins(Word) :-
    known(joins_adjectives(Word)).

ends_name(Word, Keys) :-
    (   append(_, Tail, Keys), spell_legal_form(Tail),
        atom_concat('x ', Word, Name), legal_ending(Name)                       % but not *Sá*
    ;   lower(Word, Lower), known(closing_abbreviation(Lower))
    ),
    !.

other_number(Written, Other) :-
    bare_word(Written, Before, Word, After),
    adjective_reading(Word, Lemma, Gender, Number),
    (   Number \== form(plur)
    ->  inflect(Word, adj, [number(plur)], Form)
    ;   Gender = only(fem, form)
    ->  inflect(Lemma, adj, [gender(fem)], Form)
    ;   Form = Lemma
    ),
    atomic_list_concat([Before, Form, After], Other).

%!  next_state(+Traits-State, -Step) is det.
%   Step is [Role, State, Expected], as in modifier_role/4. An adjective that shows more than its
%   head does belongs to the opening: *dentista aposentada*, *tênis brancos*.
next_state(Traits-State, [fixed, text(State), State]) :-
    Traits \== whole,
    ( State == unread ; State == fixed, \+ memberchk(tail, Traits) ),
    !.
next_state(Traits-noun(Kind, Head, State0), Step) :-
    Traits \== whole,
    ( memberchk(tail, Traits) -> Kind == common ; true ),       % Zorpa *Engenharia*
    (   State0 = state(_, _, describes-_)                       % An *e* may join two nouns.
    ->  memberchk(describes, Traits), \+ memberchk(determiner, Traits)
    ;   true
    ),
    !,
    modifier_role(Traits, Role, State0, State),
    (   Role == agreeing, \+ ( once(shown(Traits, Shown)), confirms(Shown, Head) )
    ->  Step = longer
    ;   expected(State, Expected),
        Step = [Role, text(noun(Kind, Head, State)), Expected]
    ).
next_state(_, whole).

shown(Traits, Shown) :- memberchk(adjective(_, Shown, _), Traits).
shown(Traits, unknown-unknown) :- memberchk(person, Traits).

confirms(Gender-Number, HeadGender-HeadNumber) :-
    memberchk(Gender, [any, HeadGender]),
    memberchk(Number, [any, HeadNumber]).

% A user's rules or dictionaries could know phrases that no fact lists.
lists_all_phrases :-
    \+ setting(dictionary(_)),
    realiser(Module),
    \+ ( listing(Fact, _), current_predicate(_, Module:Fact),
         clause(Module:Fact, Body), Body \== true ).

listed_partner(First, Partner) :-
    listing(Fact, Phrase),
    any_fact(Fact),
    split_string(Phrase, " -", "", [_, _|_]),
    key_words(Phrase, [First|Keys]),
    last(Keys, Last),
    partner_key(Last, Partner).

listing(Fact, Phrase) :-
    member(Fact, [ noun(Phrase, _), feminine(Phrase, _), plural(Phrase, _), plural(_, Phrase),
                   invariable(Phrase), plural_only(Phrase), loanword(Phrase), acronym(Phrase, _),
                   proper_name(Phrase, _), organisation(Phrase, _), place(Phrase, _, _, _) ]).

% Its start is the same in the singular and the plural.
partner_key(Word, Key) :-
    ( sub_atom(Word, 0, 3, _, Start) -> Key = Start ; Key = Word ).
